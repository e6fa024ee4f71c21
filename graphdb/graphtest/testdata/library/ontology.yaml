# An invented library, small enough to answer by hand. Each oddity is there for a test.
name: library
timezone: America/New_York
types:
  author:
    label: [Person, Author]
    file: authors.csv
    key: id
    name: [first, last]
    aliases: [pen]
    attributes: {pen: {}, country: {}}
  book:
    label: Book
    file: books.csv
    key: id
    name: title
    aliases: [aka]
    codes: [isbn]
    time: published
    where: {state: [live]}
    attributes: {genre: {}, price: {kind: number}, reprinted: {kind: date}}
  epic: {label: Book, file: books.csv, key: id, name: title, where: {genre: [epic]}}
  loan:
    label: "Loan`) \\u0060 x"
    file: loans.csv
    key: "loan no."
    time: at
    attributes: {"late `fee`": {kind: number}}
relations:
  wrote:
    type: WROTE
    from: author
    to: book
    file: wrote.csv
    from_column: author
    to_column: book
    where: {confirmed: [true]}
    attributes: {role: {}, share: {kind: number}}
  taught_by: {type: TAUGHT_BY, from: author, to: author, column: teacher}
  lends: {type: "LENDS OUT", from: loan, to: book, column: book}
concepts:
  cheap_verse: {type: book, where: {genre: [epic, poem], price: [10]}}
  reissued: {type: book, where: {genre: [epic, novel]}, time: reprinted}
