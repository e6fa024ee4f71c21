# An invented flour mill, with few declared words: one verb is a status, a date, a relation and a
# destination, and both buyers and staff have a time of their own.
name: mill
as_of: 2025-06-18T12:00:00Z
types:
  customer:
    {kind: organization, file: customers.csv, key: id, name: name, time: signup_date, terms: {en: [customer], ko: [고객]}}
  employee:
    kind: person
    file: employees.csv
    key: id
    name: name
    time: hire_date
    terms: {en: [employee], ko: [직원]}
    attributes:
      salary: {kind: number, unit: USD}
  shipper: {kind: organization, file: shippers.csv, key: id, name: name}
  product:
    file: products.csv
    key: id
    name: name
    attributes:
      units_in_stock: {kind: number}
  order:
    file: orders.csv
    key: id
    codes: [id]
    time: order_date
    terms: {en: [order], ko: [주문]}
    attributes:
      shipped_date: {kind: date, terms: {en: [shipped date], ko: [출고일]}}
      status: {}
      ship_country: {values: {Chile: {ko: [칠레]}}}
      freight: {kind: number, unit: USD}
      total_amount: {kind: number, unit: USD, terms: {en: [total amount], ko: [총액]}}
relations:
  account_manager: {from: customer, to: employee, column: manager, terms: {en: [account manager], ko: [담당자]}}
  reports_to: {from: employee, to: employee, column: boss, terms: {en: [reports to], ko: [상사]}}
  order_customer: {from: order, to: customer, column: customer, terms: {ko: [주문한]}}
  order_employee: {from: order, to: employee, column: employee, terms: {ko: [처리]}}
  order_shipper: {from: order, to: shipper, column: shipper}
  order_line:
    from: order
    to: product
    file: lines.csv
    from_column: order
    to_column: product
    attributes:
      quantity: {kind: number}
