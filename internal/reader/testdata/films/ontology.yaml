# Invented films, with almost no terms: the names of things have to do.
name: films
as_of: 2025-06-18T12:00:00Z
types:
  film:
    label: Film
    file: films.csv
    key: id
    name: title
    time: released
    terms: {en: [film, movie], ko: [영화]}
    attributes:
      rating: {kind: number, terms: {ko: [평점]}}
      runtime: {kind: number, unit: minutes}
      genre: {terms: {ko: [장르]}, values: {Drama: {ko: [드라마]}, Comedy: {ko: [코미디]}}}
  person: {label: Person, kind: person, file: people.csv, key: id, name: name, aliases: [korean]}
  studio: {label: Studio, kind: organization, file: studios.csv, key: id, name: name}
relations:
  directed: {type: DIRECTED, from: person, to: film, file: directed.csv, from_column: person, to_column: film, terms: {ko: [감독, 연출]}}
  acted_in: {type: ACTED_IN, from: person, to: film, file: cast.csv, from_column: person, to_column: film, terms: {ko: [출연]}}
  produced_by: {type: PRODUCED_BY, from: film, to: studio, column: studio}
  follows: {type: FOLLOWS, from: person, to: person, file: follows.csv, from_column: fan, to_column: idol}
