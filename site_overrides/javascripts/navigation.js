// Closes the drawer when a link in it is followed, and marks the rule that is being read.

import "./shade.js";

const navigation = document.querySelector(".navigation");
const links = new Map([...navigation.querySelectorAll(".rules a")].map((link) => [link.hash.slice(1), link]));

navigation.addEventListener("click", (event) => {
  if (event.target.closest("a")) navigation.togglePopover(false);
});

const upperPartOfScreen = { rootMargin: "-15% 0px -84% 0px" };
const observer = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) {
    links.get(target.id).ariaCurrent = isIntersecting ? "location" : null;
  }
}, upperPartOfScreen);
for (const id of links.keys()) observer.observe(document.getElementById(id));
