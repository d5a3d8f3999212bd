<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>{{ compendium.url }}</loc></url>
{% for book in compendium.books %}
<url><loc>{{ compendium.url }}{{ paths.book(book) }}</loc></url>
  {% for chapter in book.chapters %}
<url><loc>{{ compendium.url }}{{ paths.chapter(book, chapter) }}</loc></url>
  {% endfor %}
  {% for name in ("sheet", "rulings", "glossary") %}
<url><loc>{{ compendium.url }}{{ paths.book_page(book, name) }}</loc></url>
  {% endfor %}
{% endfor %}
</urlset>
