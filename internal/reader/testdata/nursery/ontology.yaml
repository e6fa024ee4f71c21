# An invented plant nursery, worded as a draft is: flags, a verb for both a relation
# and a date, a year kept as a number, and staff with no relation between them.
name: nursery
as_of: 2025-06-18T12:00:00Z
types:
  plant:
    file: plants.csv
    key: id
    name: name
    terms: [plant, 식물]
    attributes:
      price: {kind: number, terms: [price, 가격]}
      hardy: {terms: [hardy]}
      potted: {terms: [potted]}
      grafted: {kind: number, terms: [grafted]}
      release_year: {kind: number, terms: [release year, 출시연도]}
  crate:
    file: crates.csv
    key: id
    time: packed_on
    attributes:
      shipped_date: {kind: date, terms: [shipped date]}
      freight: {kind: number, terms: [freight]}
  courier: {file: couriers.csv, key: id, name: name, kind: person}
relations:
  ship_via: {from: crate, to: courier, column: courier, terms: [shipped via, ship via]}
  crate_plant: {from: crate, to: plant, column: plant}
concepts:
  hardy: {type: plant, where: {hardy: "1"}, terms: [hardy]}
  potted: {type: plant, where: {potted: "yes"}, terms: [potted]}
