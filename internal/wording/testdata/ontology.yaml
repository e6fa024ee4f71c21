name: stage
types:
  singer:
    key: id
    name: name
    kind: person
    terms: {ko: [가수]}
    attributes:
      country: {terms: {ko: [국적]}, values: {France: {ko: [프랑스]}}}
      age: {kind: number, terms: {ko: [나이]}}
      debut_year: {kind: number, terms: {ko: [데뷔 연도]}}
      union_id: {kind: number, terms: {ko: [조합 번호]}}
  hall:
    key: id
    name: name
    kind: place
    terms: {ko: [공연장]}
    attributes:
      seats: {kind: number, terms: {ko: [좌석 수]}}
      country: {terms: {ko: [국가]}}
  concert:
    key: id
    name: name
    time: held
    terms: {ko: [공연]}
    attributes:
      takings: {kind: number, unit: USD, terms: {ko: [수입]}}
      cost: {kind: number, unit: USD, terms: {ko: [비용]}}
      state: {terms: {ko: [상태]}}
  singer_in_concert: {key: id}
relations:
  venue: {from: concert, to: hall, column: hall}
  who: {from: singer_in_concert, to: singer, column: singer}
  what: {from: singer_in_concert, to: concert, column: concert}
  mentor: {from: singer, to: singer, column: mentor, terms: {ko: [스승], en: [taught by]}}
concepts:
  sold_out: {type: concert, where: {state: [full]}, terms: {ko: [매진], en: [sold-out]}}
measures:
  gross: {type: concert, concept: sold_out, sum: takings, terms: {ko: [매출], en: [gross]}}
  full: {type: concert, concept: sold_out, count: true}
  held: {type: concert, count: true}
  hit_rate: {type: concert, ratio: [full, held], terms: {ko: [매진율], en: [hit rate]}}
