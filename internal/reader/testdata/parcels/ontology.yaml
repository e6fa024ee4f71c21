# An invented courier: people with a time of their own, values that are spelt like
# small words, a value that three attributes share, and a fee beside the amount.
name: parcels
as_of: 2025-06-18T12:00:00Z
types:
  sender:
    file: senders.csv
    key: id
    name: name
    kind: organization
    attributes:
      country: {values: {USA: [US]}}
  driver:
    file: drivers.csv
    key: id
    name: name
    kind: person
    time: hire_date
    terms: [driver, 기사]
    attributes:
      team: {}
  parcel:
    file: parcels.csv
    key: id
    codes: id
    time: booked_at
    terms: [parcel, 소포]
    attributes:
      status: {}
      ship_country: {terms: [ship country, 배송 국가]}
      amount: {kind: number, unit: USD}
      freight: {kind: number, unit: USD}
relations:
  booked_by: {from: parcel, to: sender, column: sender}
  driven_by: {from: parcel, to: driver, column: driver}
measures:
  takings: {type: parcel, sum: amount, terms: [takings, 매출]}
