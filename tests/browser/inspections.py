"""What can be wrong with a page. Each inspection returns a list of faults."""

CONTROLS = """[...document.querySelectorAll(
        "a[href], button, input, select, textarea, summary, [data-do], [role=application]")]
    .filter((each) => each.checkVisibility({visibilityProperty: true}) && !each.disabled && !each.matches("form"))
    // The arrow keys move within a group of radio buttons and within the map editor's grid.
    .filter((each) => !each.matches("[type=radio]:not(:checked), .den-editor .grid [tabindex='-1']"))"""


def sideways_scrolling(page, *widths):
    # A fixed sheet, a scrolling column or a survivor's card can overflow without widening the page.
    overflows = """[document.documentElement, ...document.querySelectorAll(".question, .sheets, .figure")]
        .some((each) => each.scrollWidth > each.clientWidth)"""
    faults = []
    for width in widths:
        page.set_viewport_size({"width": width, "height": 800})
        faults += [f"scrolls sideways at {width} px"] * page.evaluate(overflows)
    return faults


def large_text(page):
    """With the browser's text half as large again, a phone's page must still fit its width."""
    tools = page.context.new_cdp_session(page)
    tools.send("Page.enable")
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    page.evaluate("new Promise((drawn) => requestAnimationFrame(drawn))")
    faults = [f"with large text, {fault}" for fault in sideways_scrolling(page, 390)]
    tools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    tools.detach()
    return faults


def small_targets(page):
    return page.evaluate("""[...document.querySelectorAll("main :is(button, select, .button, .tick, summary)")]
        .filter((each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < 44)
        .filter((each) => !each.matches(".den-editor .grid *"))
        .map((each) => `too small for a finger: ${each.outerHTML.slice(0, 120)}`)""")


def empty_choices(page):
    """Controls that offer nothing: a list with only its prompt, or a row of choices with only its caption."""
    return page.evaluate("""[
            ...[...document.querySelectorAll("main select")]
                .filter((each) => ![...each.options].some((option) => option.value)),
            ...[...document.querySelectorAll("main :is(fieldset, .ticks, .segments, .dice, .deeds:has(> small))")]
                .filter((each) => !each.querySelector("a, button, input, select, textarea")),
        ].map((each) => `offers no choice: ${each.outerHTML.slice(0, 120)}`)""")


def serious_axe_findings(page, **options):
    script = """async (options) => {
        for (const fade of document.getAnimations()) fade.cancel();
        const {violations} = await axe.run(document, {resultTypes: ["violations"], preload: false, ...options});
        return violations.filter((each) => ["serious", "critical"].includes(each.impact))
            .map((each) => `${each.id}: ${each.nodes[0].html.slice(0, 120)}`);
    }"""
    return page.evaluate(script, options)


def poor_contrast(page, scheme):
    page.emulate_media(color_scheme=scheme)
    return [f"{scheme}: {each}" for each in serious_axe_findings(page, runOnly=["color-contrast"])]


def unfocusable_controls(page):
    """Every control is in the Tab order, and one of each kind is given the focus to see that it shows."""
    script = f"""() => {{
        const [controls, before] = [{CONTROLS}, document.activeElement];
        const kind = (each) => [each.nodeName, each.type, each.className, each.parentElement.className].join();
        const hasRing = (each) => each && getComputedStyle(each).outlineStyle !== "none";
        const showsFocus = (each) => {{
            each.focus({{preventScroll: true}});
            const isCovered = getComputedStyle(each).opacity === "0";
            const seen = isCovered ? (each.nextElementSibling ?? each.parentElement) : each;
            return document.activeElement === each && hasRing(seen);
        }};
        const kinds = [...new Map(controls.map((each) => [kind(each), each])).values()];
        const isSkipped = (each) => each.tabIndex < 0 || each.closest("details[tabindex='-1']");
        const faulty = [...controls.filter(isSkipped), ...kinds.filter((each) => !showsFocus(each))];
        document.activeElement.blur();
        before.focus({{preventScroll: true}});
        return faulty.map((each) => `takes or shows no focus: ${{each.outerHTML.slice(0, 120)}}`);
    }}"""
    page.keyboard.press("Shift")  # a browser shows the focus once a key has been used
    return page.evaluate(script)


def missed_by_tab(page):
    """Presses Tab all the way round. It must stop at each control, with nothing lying over it."""
    watch = f"""() => {{
        const controls = {CONTROLS};
        window.missed = new Set(controls);
        const isInSight = (control) => [...control.getClientRects()].some(({{left, right, top, bottom}}) =>
            [[left + 4, top + 4], [(left + right) / 2, (top + bottom) / 2]].some(([x, y]) =>
                (control.closest("label") ?? control).contains(document.elementFromPoint(x, y))));
        onkeyup = ({{target}}) => isInSight(target) && missed.delete(target);
        return controls.length;
    }}"""
    for _ in range(page.evaluate(watch) + 10):  # the browser has stops of its own, such as areas that scroll
        page.keyboard.press("Tab")
    # Tab comes to the first control by way of the browser's own bar, and its key may be up before it arrives.
    if page.evaluate(f"() => {{ const [first] = {CONTROLS}; return missed.has(first) && !first.focus(); }}"):
        page.keyboard.press("Tab")
        page.keyboard.press("Shift+Tab")
    return page.evaluate("""[...missed].filter((each) => each.checkVisibility())
        .map((each) => `not reached by Tab, or covered: ${each.outerHTML.slice(0, 120)}`)""")
