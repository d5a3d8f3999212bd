// One picture alone, to find which of a document's is broken.

#import "style.typ": document-of

#let main() = document-of(image("picture"))
