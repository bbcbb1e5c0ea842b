name: Deploy

on:
  push:
  # Brings out the pages whose "publishOn" has come. The time is UTC: choose one soon after your own midnight.
  schedule:
    - cron: '17 9 * * *'
  workflow_dispatch:

permissions:
  contents: read

# One at a time, so that an older version never goes live after a newer one.
concurrency: deploy-${{ github.ref }}

jobs:
  deploy:
    if: github.event_name == 'schedule' || github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm ci
      # This fails, and the live site stays as it is, until the launch checklist is empty.
      - run: npx --no mainstreet build --launch

      # Choose a host by giving this repository its variables and its secret, under Settings, Secrets and variables.
      - name: Deploy to Netlify
        if: vars.NETLIFY_SITE_ID != ''
        env:
          NETLIFY_SITE_ID: ${{ vars.NETLIFY_SITE_ID }}
          NETLIFY_AUTH_TOKEN: ${{ secrets.NETLIFY_AUTH_TOKEN }}
        run: npx --yes netlify-cli@27 deploy --prod --no-build --dir dist

      - name: Deploy to Cloudflare Pages
        if: vars.CLOUDFLARE_PROJECT != ''
        env:
          CLOUDFLARE_PROJECT: ${{ vars.CLOUDFLARE_PROJECT }}
          CLOUDFLARE_ACCOUNT_ID: ${{ vars.CLOUDFLARE_ACCOUNT_ID }}
          CLOUDFLARE_API_TOKEN: ${{ secrets.CLOUDFLARE_API_TOKEN }}
        run: npx --yes wrangler@4 pages deploy dist --project-name "$CLOUDFLARE_PROJECT"

      - name: Say that no host is chosen
        if: vars.NETLIFY_SITE_ID == '' && vars.CLOUDFLARE_PROJECT == ''
        run: echo '::warning::The site was built, but not deployed. See .github/workflows/deploy.yml.'
