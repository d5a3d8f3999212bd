{#- Empty, so that the generated sitemap stands. The theme's would be stamped with the day of the build. -#}
