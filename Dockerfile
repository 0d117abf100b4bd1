FROM python:3.11-slim AS build
RUN python -m venv /opt/housedice
COPY . /src
RUN /opt/housedice/bin/pip install --no-cache-dir -c /src/constraints.txt "/src[postgres]"

FROM python:3.11-slim
RUN useradd --uid 10001 housedice && install -d -o housedice -m 700 /data
COPY --from=build /opt/housedice /opt/housedice
ENV PATH=/opt/housedice/bin:$PATH HEALTH_FILE=/tmp/housedice.health
USER 10001
# The database and its automatic backups go in the working folder.
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=2m CMD ["housedice", "health"]
ENTRYPOINT ["housedice"]
