# An invented market, small enough to answer by hand, for the questions in tables.yaml.
name: market
timezone: America/New_York
types:
  stall: {file: stalls.csv, key: id, name: title, attributes: {town: {}, tags: {list: true}}}
  good: {file: goods.csv, key: id, name: title, attributes: {sort: {}, price: {kind: number}}}
  sale:
    file: sales.csv
    key: id
    time: at
    attributes: {state: {}, amount: {kind: number}, paid: {kind: date}}
  stock:
    file: stocks.csv
    key: id
    time: day
    snapshot_of: stock_of
    attributes: {level: {kind: number}, sold: {kind: number, additive: true}}
relations:
  beside: {from: stall, to: stall, file: beside.csv, from_column: a, to_column: b, symmetric: true, attributes: {gap: {kind: number}}}
  made_at: {from: sale, to: stall, column: stall}
  holds: {from: sale, to: good, file: lines.csv, from_column: sale, to_column: good, attributes: {units: {kind: number}}}
  stock_of: {from: stock, to: good, column: good}
concepts:
  done: {type: sale, where: {state: done}}
  vegan: {type: stall, where: {tags: vegan}}
measures:
  takings: {type: sale, concept: done, sum: amount}
  closed: {type: sale, concept: done, count: true}
  tried: {type: sale, count: true}
  close_rate: {type: sale, ratio: [closed, tried]}
  usual: {type: sale, median: amount}
