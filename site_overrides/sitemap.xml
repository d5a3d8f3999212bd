{#- Empty under MkDocs, which would stamp it with the day of the build: the generated sitemap stands instead.
    Zensical writes this one over that, empty or not. -#}
{%- if mkdocs_version is undefined -%}
<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for page in pages if page.canonical_url %}
<url><loc>{{ page.canonical_url | replace("&", "&amp;") }}</loc></url>
{%- endfor %}
</urlset>
{%- endif -%}
