FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 DATA_DIR=/data
RUN useradd --system --create-home --uid 10001 lantern && install -d -o lantern /data

WORKDIR /app
COPY requirements.txt ./
RUN pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps .

USER lantern
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
CMD ["lantern-ledger", "serve", "--host", "0.0.0.0"]
