version: 2
philosophies:
  - {name: Ambitionism, rank_ups: [2, 6, 10, 14], text: Tier 3. Its neurosis is Spoiled., incomplete: true}
  - name: Champion
    rank_ups: [2, 4, 6, 12]
    text: Tier 3. Its tenet knowledge is Chosen I. Its neurosis is Compelled.
    incomplete: true
  - name: Collectivism
    rank_ups: [2, 6, 10, 14]
    text: Tier 2. Its tenet knowledge is All for One I. Its neurosis is Selfless.
    incomplete: true
  - name: Deadism
    rank_ups: [2, 4, 10, 12]
    text: Tier 1. Its tenet knowledge is Death Poet I. Its neurosis is Disembodied.
    incomplete: true
  - name: Dreamism
    rank_ups: [2, 4, 7, 10]
    text: Its tenet knowledge is Guardian I. Its neurosis is Sleepless.
    incomplete: true
  - name: Faceism
    rank_ups: [2, 4, 7, 10]
    text: Tier 1. Its tenet knowledge is Physiognomy I. Its neurosis is Fixated.
    incomplete: true
  - name: Gatherism
    rank_ups: [2, 5, 8, 12]
    text: Tier 2. Its tenet knowledge is Invasive I. Its neurosis is Inquisitive.
    incomplete: true
  - name: Gourmandism
    rank_ups: [2, 6, 10, 14]
    text: Tier 2. Its tenet knowledge is Health I. Its neurosis is Ravenous.
    incomplete: true
  - name: Homicidalism
    rank_ups: [2, 6, 10, 14]
    text: Its tenet knowledge is Dark Impulse I. Its neurosis is Murderer.
    incomplete: true
  - name: Impermanism
    rank_ups: [2, 4, 7, 10]
    text: Tier 1. Its tenet knowledge is Shatterstar I. Its neurosis is Unrestrained.
    incomplete: true
  - name: Lanternism
    rank_ups: [2, 4, 7, 10]
    text: Tier 1. Its tenet knowledge is Death Collector I. Its neurosis is Phototaxis.
    incomplete: true
  - name: Marrowism
    rank_ups: [2, 6, 10, 14]
    text: Its tenet knowledge is Osteophage I. Its neurosis is Arrogance.
    incomplete: true
  - {name: Monster, incomplete: true}
  - name: Optimism
    rank_ups: [2, 6, 10, 14]
    text: Tier 2. Its tenet knowledge is Positivity I. Its neurosis is Important.
    incomplete: true
  - name: Regalism
    rank_ups: [2, 6, 10, 14]
    text: Tier 2. Its tenet knowledge is Find the Castle I. Its neurosis is Inferiority Complex.
    incomplete: true
  - name: Romanticism
    rank_ups: [2, 6, 10, 14]
    text: Its tenet knowledge is Wanderlust. Its neurosis is Dilettante.
    incomplete: true
  - name: Survivalism
    rank_ups: [2, 4, 7, 10]
    text: Its tenet knowledge is Tenacity I. Its neurosis is Selfish.
    incomplete: true
  - name: Verminism
    rank_ups: [2, 6, 10, 14]
    text: Tier 2. Its tenet knowledge is Hissing Arms I. Its neurosis is Frailty.
    incomplete: true
  - {name: Wanderer - Aenas, incomplete: true}
  - {name: Wanderer - Candy & Cola, incomplete: true}
  - {name: Wanderer - Death Drifter, incomplete: true}
  - {name: Wanderer - Goth, incomplete: true}
  - {name: Wanderer - Luck, incomplete: true}
  - {name: Wanderer - Preacher, incomplete: true}

knowledges:
  - {name: Aspiriational Ethos, category: Ambitionism, incomplete: true}
  - {name: Death Education, category: Ambitionism, incomplete: true}
  - {name: Font of Ingenuity, category: Ambitionism, incomplete: true}
  - {name: Chosen I, category: Champion, incomplete: true}
  - {name: Chosen II, category: Champion, incomplete: true}
  - {name: Chosen III, category: Champion, incomplete: true}
  - {name: Story of the Four Hands, category: Champion, incomplete: true}
  - {name: Story of the Gloaming, category: Champion, incomplete: true}
  - {name: Story of the Hunter's Arrow, category: Champion, incomplete: true}
  - {name: Story of the Rootcrown, category: Champion, incomplete: true}
  - {name: Team Sacrifice, category: Champion, incomplete: true}
  - {name: All for One I, category: Collectivism, incomplete: true}
  - {name: All for One II, category: Collectivism, incomplete: true}
  - {name: All for One III, category: Collectivism, incomplete: true}
  - {name: Eight Eyes, category: Collectivism, incomplete: true}
  - {name: Legion I, category: Collectivism, incomplete: true}
  - {name: Legion II, category: Collectivism, incomplete: true}
  - {name: Legion III, category: Collectivism, incomplete: true}
  - {name: Myrmidion's Call, category: Collectivism, incomplete: true}
  - {name: Blackheart, category: Deadism, incomplete: true}
  - {name: Dark Eye I, category: Deadism, incomplete: true}
  - {name: Dark Eye II, category: Deadism, incomplete: true}
  - {name: Death Poet I, category: Deadism, incomplete: true}
  - {name: Death Poet II, category: Deadism, incomplete: true}
  - {name: Death Poet III, category: Deadism, incomplete: true}
  - {name: Dissociation, category: Deadism, incomplete: true}
  - {name: Evermore I, category: Deadism, incomplete: true}
  - {name: Evermore II, category: Deadism, incomplete: true}
  - {name: Adrenaline Junkie, category: Dreamism, incomplete: true}
  - {name: Dreamless Sleep, category: Dreamism, incomplete: true}
  - {name: Fingernail Door I, category: Dreamism, incomplete: true}
  - {name: Fingernail Door II, category: Dreamism, incomplete: true}
  - {name: Fingernail Door III, category: Dreamism, incomplete: true}
  - {name: Gambler's Grace, category: Dreamism, incomplete: true}
  - {name: Guardian I, category: Dreamism, incomplete: true}
  - {name: Guardian II, category: Dreamism, incomplete: true}
  - {name: Guardian III, category: Dreamism, incomplete: true}
  - {name: High Roller I, category: Dreamism, incomplete: true}
  - {name: High Roller II, category: Dreamism, incomplete: true}
  - {name: Serial Code I, category: Dreamism, incomplete: true}
  - {name: Serial Code II, category: Dreamism, incomplete: true}
  - {name: Stone Architect, category: Dreamism, incomplete: true}
  - {name: Physiognomy I, category: Faceism, incomplete: true}
  - {name: Physiognomy II, category: Faceism, incomplete: true}
  - {name: Sculptor's Apprentice, category: Faceism, incomplete: true}
  - {name: Stone Heart I, category: Faceism, incomplete: true}
  - {name: Stone Heart II, category: Faceism, incomplete: true}
  - {name: Stone Heart III, category: Faceism, incomplete: true}
  - {name: Unyielding I, category: Faceism, incomplete: true}
  - {name: Unyielding II, category: Faceism, incomplete: true}
  - {name: Botanical Tracker, category: Gatherism, incomplete: true}
  - {name: Florafantasia, category: Gatherism, incomplete: true}
  - {name: Hemerochory, category: Gatherism, incomplete: true}
  - {name: Invasive I, category: Gatherism, incomplete: true}
  - {name: Invasive II, category: Gatherism, incomplete: true}
  - {name: Invasive III, category: Gatherism, incomplete: true}
  - {name: Phytologist I, category: Gatherism, incomplete: true}
  - {name: Phytologist II, category: Gatherism, incomplete: true}
  - {name: Phytologist III, category: Gatherism, incomplete: true}
  - {name: Appreciation, category: Gourmandism, incomplete: true}
  - {name: Digestion I, category: Gourmandism, incomplete: true}
  - {name: Digestion II, category: Gourmandism, incomplete: true}
  - {name: Gastromancer, category: Gourmandism, incomplete: true}
  - {name: Health I, category: Gourmandism, incomplete: true}
  - {name: Health II, category: Gourmandism, incomplete: true}
  - {name: Health III, category: Gourmandism, incomplete: true}
  - {name: Juggernaut I, category: Gourmandism, incomplete: true}
  - {name: Juggernaut II, category: Gourmandism, incomplete: true}
  - {name: Dark Impulse I, category: Homicidalism, incomplete: true}
  - {name: Dark Impulse II, category: Homicidalism, incomplete: true}
  - {name: Dark Impulse III, category: Homicidalism, incomplete: true}
  - {name: Psychopathy I, category: Homicidalism, incomplete: true}
  - {name: Psychopathy II, category: Homicidalism, incomplete: true}
  - {name: Razor's Edge, category: Homicidalism, incomplete: true}
  - {name: Void, category: Homicidalism, incomplete: true}
  - {name: Deconstructive Mind II, category: Impermanism, incomplete: true}
  - {name: Deconstrutive Mind I, category: Impermanism, incomplete: true}
  - {name: Hardy Ego, category: Impermanism, incomplete: true}
  - {name: Limit Break, category: Impermanism, incomplete: true}
  - {name: Shatterstar I, category: Impermanism, incomplete: true}
  - {name: Shatterstar II, category: Impermanism, incomplete: true}
  - {name: Shatterstar III, category: Impermanism, incomplete: true}
  - {name: Stone Wrecker, category: Impermanism, incomplete: true}
  - {name: The Breaking Point, category: Impermanism, incomplete: true}
  - {name: Death Collector I, category: Lanternism, incomplete: true}
  - {name: Death Collector II, category: Lanternism, incomplete: true}
  - {name: Death Collector III, category: Lanternism, incomplete: true}
  - {name: Ghostzerker, category: Lanternism, incomplete: true}
  - {name: Lanterns' Souls, category: Lanternism, incomplete: true}
  - {name: Light Eater, category: Lanternism, incomplete: true}
  - {name: Light Stealer, category: Lanternism, incomplete: true}
  - {name: Light Warrior, category: Lanternism, incomplete: true}
  - {name: Light Whisperer, category: Lanternism, incomplete: true}
  - {name: Marrow Monarch, category: Marrowism, incomplete: true}
  - {name: Osteophage I, category: Marrowism, incomplete: true}
  - {name: Osteophage II, category: Marrowism, incomplete: true}
  - {name: Osteophage III, category: Marrowism, incomplete: true}
  - {name: Perfect Physique, category: Marrowism, incomplete: true}
  - {name: Stone Skin I, category: Marrowism, incomplete: true}
  - {name: Stone Skin II, category: Marrowism, incomplete: true}
  - {name: Stone Skin III, category: Marrowism, incomplete: true}
  - {name: Surgical Precision, category: Marrowism, incomplete: true}
  - {name: Blood Dancer I, category: Monster, incomplete: true}
  - {name: Blood Dancer II, category: Monster, incomplete: true}
  - {name: Blood Dancer III, category: Monster, incomplete: true}
  - {name: Dutybound I, category: Monster, incomplete: true}
  - {name: Dutybound II, category: Monster, incomplete: true}
  - {name: Dutybound III, category: Monster, incomplete: true}
  - {name: Feedback Loop I, category: Monster, incomplete: true}
  - {name: Feedback Loop II, category: Monster, incomplete: true}
  - {name: Feedback Loop III, category: Monster, incomplete: true}
  - {name: Frog Kick I, category: Monster, incomplete: true}
  - {name: Frog Kick II, category: Monster, incomplete: true}
  - {name: Frog Kick III, category: Monster, incomplete: true}
  - {name: Herb Grinder I, category: Monster, incomplete: true}
  - {name: Herb Grinder II, category: Monster, incomplete: true}
  - {name: Herb Grinder III, category: Monster, incomplete: true}
  - {name: Joint Arrary I, category: Monster, incomplete: true}
  - {name: Joint Array II, category: Monster, incomplete: true}
  - {name: Joint Array III, category: Monster, incomplete: true}
  - {name: Plausibility I, category: Monster, incomplete: true}
  - {name: Plausibility II, category: Monster, incomplete: true}
  - {name: Plausibility III, category: Monster, incomplete: true}
  - {name: Relativity, category: Monster, incomplete: true}
  - {name: Relentless I, category: Monster, incomplete: true}
  - {name: Relentless II, category: Monster, incomplete: true}
  - {name: Relentless III, category: Monster, incomplete: true}
  - {name: Tactical Drag I, category: Monster, incomplete: true}
  - {name: Tactical Drag II, category: Monster, incomplete: true}
  - {name: Tactical Drag III, category: Monster, incomplete: true}
  - {name: Believe in Yourself I, category: Optimism, incomplete: true}
  - {name: Believe in Yourself II, category: Optimism, incomplete: true}
  - {name: Believe in Yourself III, category: Optimism, incomplete: true}
  - {name: Better than This, category: Optimism, incomplete: true}
  - {name: Braggart, category: Optimism, incomplete: true}
  - {name: Positivity I, category: Optimism, incomplete: true}
  - {name: Positivity II, category: Optimism, incomplete: true}
  - {name: Positivity III, category: Optimism, incomplete: true}
  - {name: Affirmation, category: Regalism, incomplete: true}
  - {name: Call the Storm, category: Regalism, incomplete: true}
  - {name: Call to Arms, category: Regalism, incomplete: true}
  - {name: Combat Conviction I, category: Regalism, incomplete: true}
  - {name: Combat Conviction II, category: Regalism, incomplete: true}
  - {name: Find the Castle I, category: Regalism, incomplete: true}
  - {name: Find the Castle II, category: Regalism, incomplete: true}
  - {name: Find the Castle III, category: Regalism, incomplete: true}
  - {name: Sword & Shield Style, category: Regalism, incomplete: true}
  - {name: Eudaimonia, category: Romanticism, incomplete: true}
  - {name: Fortis Fortuna I, category: Romanticism, incomplete: true}
  - {name: Fortis Fortuna II, category: Romanticism, incomplete: true}
  - {name: Fortis Fortuna III, category: Romanticism, incomplete: true}
  - {name: Freedom, category: Romanticism, incomplete: true}
  - {name: Imagination, category: Romanticism, incomplete: true}
  - {name: Potentia Est I, category: Romanticism, incomplete: true}
  - {name: Potentia Est II, category: Romanticism, incomplete: true}
  - {name: Wanderlust, category: Romanticism, incomplete: true}
  - {name: Accuracy Training I, category: Survivalism, incomplete: true}
  - {name: Accuracy Training II, category: Survivalism, incomplete: true}
  - {name: Death Sense I, category: Survivalism, incomplete: true}
  - {name: Death Sense II, category: Survivalism, incomplete: true}
  - {name: Death Sense III, category: Survivalism, incomplete: true}
  - {name: Death's Edge, category: Survivalism, incomplete: true}
  - {name: Demagogue I, category: Survivalism, incomplete: true}
  - {name: Demagogue II, category: Survivalism, incomplete: true}
  - {name: Demagogue III, category: Survivalism, incomplete: true}
  - {name: Desparate Strike I, category: Survivalism, incomplete: true}
  - {name: Desperate Strike II, category: Survivalism, incomplete: true}
  - {name: Desperate Strike III, category: Survivalism, incomplete: true}
  - {name: Evasion Training I, category: Survivalism, incomplete: true}
  - {name: Evasion Training II, category: Survivalism, incomplete: true}
  - {name: Meat Shield, category: Survivalism, incomplete: true}
  - {name: Rolling Dive, category: Survivalism, incomplete: true}
  - {name: Strength Training I, category: Survivalism, incomplete: true}
  - {name: Strength Training II, category: Survivalism, incomplete: true}
  - {name: Tenacity I, category: Survivalism, incomplete: true}
  - {name: Tenacity II, category: Survivalism, incomplete: true}
  - {name: Tenacity III, category: Survivalism, incomplete: true}
  - {name: Tumble I, category: Survivalism, incomplete: true}
  - {name: Tumble II, category: Survivalism, incomplete: true}
  - {name: Tumble III, category: Survivalism, incomplete: true}
  - {name: Envenom Edge I, category: Verminism, incomplete: true}
  - {name: Envenom Edge II, category: Verminism, incomplete: true}
  - {name: Hissing Arms I, category: Verminism, incomplete: true}
  - {name: Hissing Arms II, category: Verminism, incomplete: true}
  - {name: Hissing Arms III, category: Verminism, incomplete: true}
  - {name: Mirror Eyes I, category: Verminism, incomplete: true}
  - {name: Mirror Eyes II, category: Verminism, incomplete: true}
  - {name: Mirror Eyes III, category: Verminism, incomplete: true}
  - {name: Queen of Hands, category: Verminism, incomplete: true}
  - {name: Dubious Fare I, category: Wanderer - Aenas, incomplete: true}
  - {name: Dubious Fare II, category: Wanderer - Aenas, incomplete: true}
  - {name: Dubious Fare III, category: Wanderer - Aenas, incomplete: true}
  - {name: Reframe I, category: Wanderer - Candy & Cola, incomplete: true}
  - {name: Reframe II, category: Wanderer - Candy & Cola, incomplete: true}
  - {name: Reframe III, category: Wanderer - Candy & Cola, incomplete: true}
  - {name: Chain Dash I, category: Wanderer - Death Drifter, incomplete: true}
  - {name: Chain Dash II, category: Wanderer - Death Drifter, incomplete: true}
  - {name: Dashing Thrust, category: Wanderer - Death Drifter, incomplete: true}
  - {name: Guarding Rush, category: Wanderer - Death Drifter, incomplete: true}
  - {name: Phasing Strike, category: Wanderer - Death Drifter, incomplete: true}
  - {name: Adrenaline I, category: Wanderer - Goth, incomplete: true}
  - {name: Adrenaline II, category: Wanderer - Goth, incomplete: true}
  - {name: Adrenaline III, category: Wanderer - Goth, incomplete: true}
  - {name: Adrenaline IV, category: Wanderer - Goth, incomplete: true}
  - {name: Fortune & Misfortune I, category: Wanderer - Luck, incomplete: true}
  - {name: Fortune & Misfortune II, category: Wanderer - Luck, incomplete: true}
  - {name: Fortune & Misfortune III, category: Wanderer - Luck, incomplete: true}
  - {name: Virtuous I, category: Wanderer - Preacher, incomplete: true}
  - {name: Virtuous II, category: Wanderer - Preacher, incomplete: true}
  - {name: Virtuous III, category: Wanderer - Preacher, incomplete: true}
  - {name: Darkness I, incomplete: true}
  - {name: Darkness II, incomplete: true}
  - {name: Despair I, incomplete: true}
  - {name: Despair II, incomplete: true}
  - {name: Despair III, incomplete: true}
  - {name: Fear I, incomplete: true}
  - {name: Fear II, incomplete: true}
  - {name: Freeform Dancer I, incomplete: true}
  - {name: Freeform Dancer II, incomplete: true}
  - {name: Freeform Dancer III, incomplete: true}
  - {name: Hunger I, incomplete: true}
  - {name: Hunger II, incomplete: true}
  - {name: Hunger III, incomplete: true}
  - {name: Placid Mentality I, incomplete: true}
  - {name: Placid Mentality II, incomplete: true}
  - {name: Placid Mentality III, incomplete: true}
