name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions:
  contents: read

concurrency: release

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  publish:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      # npm accepts this job's identity in place of a token, and records it as the package's provenance.
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          # Trusted publishing needs npm 11.5.1 or later, which comes with this Node.
          node-version: 26
          package-manager-cache: false
      - name: Check that the tag names the version
        run: |
          version=$(node --print "require('./package.json').version")
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but package.json has version $version."
            exit 1
          fi
      - run: npm ci --ignore-scripts
      # The first version is published by hand, and its tag must still deploy the site.
      - name: Publish, unless this version is already there
        run: |
          version=${GITHUB_REF_NAME#v}
          if [ "$(npm view "tilemerge@$version" version 2>/dev/null)" = "$version" ]; then
            echo "::notice::tilemerge $version is already published."
          else
            npm run release -- --provenance
          fi

  build-site:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
          package-manager-cache: false
      - run: npm install --global npm@11
      - run: npm ci
      - run: npm run docs
      - uses: actions/upload-pages-artifact@v5
        with:
          path: docs/site

  deploy-site:
    needs: [publish, build-site]
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
