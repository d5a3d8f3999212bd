title: Lantern Watch questions
status: a FAQ
colour: "#1f5a7d"
rulings notice: The rulings are model-labelled, meaning that an AI wrote them.
chapters: [at-the-table]
