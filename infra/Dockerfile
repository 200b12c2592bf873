# From the repository's root: docker build -f infra/Dockerfile -t nobunaga .
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm run build \
  && npm pack --ignore-scripts \
  && npm install --global --prefix /opt/nobunaga ./nobunaga-*.tgz

FROM node:24-bookworm-slim
COPY --from=build /opt/nobunaga /opt/nobunaga
RUN install -d -o node -g node -m 700 /data
ENV PATH=/opt/nobunaga/bin:$PATH NODE_ENV=production HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
ENV ACCOUNT_LOG=/data/accounts.log
USER node
WORKDIR /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["nobunaga"]
CMD ["serve"]
