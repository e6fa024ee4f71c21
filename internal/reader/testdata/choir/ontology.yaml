# An invented choir: people with an age, an attribute whose word ends in "per", and doers of no declared kind.
name: choir
as_of: 2025-06-18T12:00:00Z
types:
  singer:
    kind: person
    file: singers.csv
    key: id
    name: name
    terms: [singer, 단원]
    attributes:
      age: {kind: number, terms: [age, 나이]}
      grade: {kind: number, terms: [grade, 학년]}
      sex: {terms: [sex, 성별]}
  coach:
    {kind: person, file: coaches.csv, key: id, name: name, attributes: {fee: {kind: number}}}
  publisher: {file: publishers.csv, key: id, name: name}
  song: {file: songs.csv, key: id, name: name}
relations:
  seen_by: {from: singer, to: coach, column: coach, terms: [seen by, see]}
  sings: {from: singer, to: song, column: song, terms: [sings]}
  printed_by: {from: song, to: publisher, column: publisher, terms: [printed by, by]}
