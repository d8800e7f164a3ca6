- name: service invoice
  fields:
    currency: &currency [$, $, £, €]
    seller: company
    client: person
    number: id
    issued: date
    due: date
    service1: &services [boiler repair, logo design, gutter cleaning, tax advice, brake inspection, window fitting,
      translation, carpet cleaning, tree pruning]
    service2: *services
    price1: &medium ['[[currency]][[=int 30 480]]{{.[[=pattern ##]]|.00|}}']
    price2: *medium
    tax: &small ['[[currency]][[=int 1 29]].[[=pattern ##]]']
    total: &large ['[[currency]][[=int 1 9]],[[=pattern ###]]{{.[[=pattern ##]]|}}']
  text: |
    [[seller]]
    {{INVOICE|Invoice no.|Tax invoice}} [[number]]
    ~{{Bill to|Client}} :: [[client]]
    ~{{Date|Issued}} :: [[issued]]
    ~?{{Due|Payment due|Pay by}} :: [[due]]

    @@ [[service1]] :: [[price1]]
    @@ [[service2]] :: [[price2]]
    ?{{VAT|Sales tax}} :: [[tax]]
    {{TOTAL|Amount due|Balance due}} :: [[total]]
  questions:
    seller: ['Who {{sent|issued}} {{this|the}} {{invoice|bill}}?', 'Who do I pay?']
    client: ['Who is being {{billed|charged}}?', customer name]
    number: ['What is the invoice number?', 'invoice {{no|ref}}']
    issued: ['When was it {{issued|written}}?', invoice date]
    due: ['When do I have to pay{{| by}}?', 'What''s the {{payment deadline|due date}}?']
    price1: ['How much was the [[service1]]?', 'What did they charge for [[service1]]?']
    price2: ['How much was the [[service2]]?', 'What did they charge for [[service2]]?']
    tax: ['How much {{tax|VAT}} is there?', tax amount]
    total: ['How much do I owe?', 'What''s the total?', 'What does it all come to?']

- name: till receipt
  fields:
    currency: *currency
    shop: &shops ['{{Corner|Maple|Bluebird|Station|Oakwood|Sunrise}} {{Market|Pharmacy|Garage|Books|Cafe|Hardware}}']
    item1: &groceries [oat milk, bananas, cheddar, rye bread, olive oil, eggs, basmati rice, cherry tomatoes, coffee
        beans, Greek yogurt, spinach, peanut butter]
    item2: *groceries
    item3: *groceries
    price1: *small
    price2: *small
    price3: *small
    total: *medium
    method: [Visa, Mastercard, bank transfer, PayPal, cash, direct debit, Apple Pay, debit card, cheque]
    cashier: first_name
    time: time
  text: |
    [[shop]]
    [[=street]]
    [[=date]] [[time]]
    [[item1]]{{   |      }} [[price1]]
    [[item2]]{{   |      }} [[price2]]
    [[item3]]{{   |      }} [[price3]]
    {{other items|misc.}}    [[=int 3 9]]
    {{TOTAL|Total}}    [[total]]
    ?{{Paid by|Tender}} [[method]]
    ?{{Cashier|Operator}}: [[cashier]]
  questions:
    shop: ['Where did I shop?', 'Which store is this from?']
    price1: ['How much {{was|did I pay for}} the [[item1]]?', '[[item1]] price']
    price2: ['How much {{was|did I pay for}} the [[item2]]?', '[[item2]] price']
    price3: ['How much {{was|did I pay for}} the [[item3]]?', '[[item3]] price']
    total: ['How much did I spend?', 'What was the {{total|bill}}?']
    method: ['How did I pay?', payment method]
    cashier: ['Who served me?', 'Who was on the till?']
    time: ['What time was the purchase?', 'At what time did I pay?']

- name: order confirmation
  fields:
    currency: *currency
    name: first_name
    order: id
    tracking: pattern ^^#########^^
    item: &goods [desk lamp, USB-C cable, office chair, wireless mouse, yoga mat, rain jacket, toner cartridge,
      cast iron pan, bath towel, phone case, garden hose, kettle, backpack, monitor stand]
    address: street
    arrival: date
    placed: date
    postage: *small
    total: *medium
  text: |
    {{Thanks for your order|Good news}}, [[name]]!
    Order [[order]] {{placed|received}} [[placed]]
    1 x [[item]]
    ~{{Shipping|P&P}} :: [[postage]]
    ~Order total :: [[total]]
    ~{{Ship to|Deliver to}} :: [[address]]
    ~?{{Estimated delivery|ETA}} :: [[arrival]]
    ~?Tracking :: [[tracking]]
  questions:
    name: ['Who placed the order?', 'Who is the buyer?']
    order: ['What''s my order number?', order ref]
    tracking: ['What is the tracking number?', 'What code do I use to follow the parcel?']
    item: ['What did I {{buy|order}}?', 'What''s in the parcel?']
    address: ['Where is it {{going|being sent}}?', delivery address]
    arrival: ['When will it {{get here|arrive}}?', 'When should I expect it?']
    placed: ['When did I order?', purchase date]
    postage: ['How much is {{postage|delivery}}?', 'What did shipping cost?']
    total: ['How much was I charged in all?', total]

- name: bank statement
  fields:
    currency: *currency
    holder: person
    opening: *large
    closing: *large
    payee1: *shops
    payee2: *shops
    payee3: *shops
    day1: date
    day2: date
    day3: date
    amount1: ['-[[currency]][[=int 3 300]].[[=pattern ##]]']
    amount2: ['-[[currency]][[=int 3 300]].[[=pattern ##]]']
    amount3: ['-[[currency]][[=int 3 300]].[[=pattern ##]]']
  text: |
    {{Statement for|Account name:}} [[holder]]
    {{Opening balance|Brought forward}} [[opening]]
    Date	Description	Amount
    [[day1]]	[[payee1]]	[[amount1]]
    [[day2]]	[[payee2]]	[[amount2]]
    [[day3]]	[[payee3]]	[[amount3]]
    {{Closing balance|Carried forward}} [[closing]]
  questions:
    holder: ['Whose account is this?', account holder]
    opening: ['What was the {{opening|starting}} balance?', 'How much did I have at the start?']
    closing: ['How much is left{{| at the end}}?', closing balance]
    day1: ['When did I pay [[payee1]]?', 'date of the [[payee1]] payment']
    day2: ['When did I pay [[payee2]]?', 'date of the [[payee2]] payment']
    day3: ['When did I pay [[payee3]]?', 'date of the [[payee3]] payment']
    amount1: ['What is the amount for [[payee1]]?', 'What amount is shown on [[day1]]?']
    amount2: ['What is the amount for [[payee2]]?', 'What amount is shown on [[day2]]?']
    amount3: ['What is the amount for [[payee3]]?', 'What amount is shown on [[day3]]?']

- name: payslip
  fields:
    currency: *currency
    employee: person
    employer: company
    gross: *large
    net: *large
    tax: *medium
    pension: *medium
    overtime: *medium
    payday: date
  text: |
    [[employer]] - {{PAYSLIP|Earnings statement}}
    Employee: [[employee]]    {{Paid on|Pay date}}: [[payday]]
    EARNINGS
    ?Overtime :: [[overtime]]
    {{Gross|Gross pay}} :: [[gross]]
    DEDUCTIONS
    ~{{Income tax|Federal tax}} :: [[tax]]
    ~?Pension :: [[pension]]
    {{NET PAY|Net}} :: [[net]]
  questions:
    employee: ['Whose payslip is it?', 'Who is being paid?']
    employer: ['Who does [[employee]] work for?', employer]
    gross: ['What is the pay before deductions?', gross pay]
    net: ['How much do I take home?', 'What lands in my account?', net pay]
    tax: ['How much tax was {{taken|withheld}}?', income tax]
    pension: ['How much goes towards retirement?', 'What''s the pension contribution?']
    overtime: ['What did I earn for extra hours?', 'How much overtime pay?']
    payday: ['When {{is payday|do I get the money}}?', pay date]

- name: return flight
  fields:
    passenger: person
    reference: pattern ^^#^^#
    city: city
    out_flight: pattern ^^###
    back_flight: pattern ^^####
    out_time: time
    back_time: time
    out_seat: ['[[=int 1 40]]{{A|C|F}}']
    back_seat: ['[[=int 1 40]]{{B|D|E}}']
    bag: ['[[=int 15 32]] kg']
  text: |
    {{Booking|PNR}} [[reference]] for [[passenger]]

    {{OUTBOUND|Outbound}} to [[city]]
    Flight: [[out_flight]]
    Departs: [[out_time]]
    Seat: [[out_seat]]

    {{RETURN|Inbound}}
    Flight: [[back_flight]]
    Departs: [[back_time]]
    ?Seat: [[back_seat]]
    ?Checked baggage: [[bag]]
  questions:
    passenger: ['Who is {{flying|travelling}}?', passenger]
    reference: ['What''s the booking {{code|reference}}?', confirmation number]
    city: ['Where am I flying to on the way out?', 'What is the destination of the outbound flight?']
    out_flight: ['What''s the outbound flight number?', 'Which flight goes to [[city]]?']
    back_flight: ['Which flight takes me home?', return flight number]
    out_time: ['When does the outbound flight leave?', 'What time do I take off for [[city]]?']
    back_time: ['What time does the flight home leave?', return departure time]
    out_seat: ['Where do I sit on the way out?', outbound seat]
    back_seat: ['What''s my seat on the way back?', return seat]
    bag: ['How heavy can my suitcase be?', luggage allowance]

- name: hotel booking
  fields:
    currency: *currency
    hotel: ['{{Hotel|The}} {{Alder|Marina|Belvedere|Old Mill}} {{Inn|Lodge|Suites}}']
    arrive: date
    leave: date
    in_time: ['[[=int 1 4]]{{pm| PM}}']
    out_time: ['[[=int 9 11]]{{am|:30}}']
    room: ['{{Deluxe|Standard|Superior}} {{double|twin|king|suite}}']
    rate: *medium
    total: *large
    parking: *small
  text: |
    Your {{stay|reservation}} at [[hotel]] is confirmed.
    Check-in :: [[arrive]] (from [[in_time]])
    Check-out :: [[leave]] ({{until|by}} [[out_time]])
    ~Room :: [[room]], [[rate]] per night
    ~Total :: [[total]]
    ~?Parking :: [[parking]] a day
  questions:
    hotel: ['Where am I staying?', hotel name]
    arrive: ['When do we arrive?', 'What day does the stay begin?']
    leave: ['What day do we leave?', check-out date]
    in_time: ['What time can I get into the room?', earliest check-in time]
    out_time: ['By what time must we be out?', check-out time]
    room: ['What kind of room is it?', 'Which room did I book?']
    rate: ['How much is one night?', nightly rate]
    total: ['What does the whole stay cost?', total price]
    parking: ['How much is it to leave the car?', parking fee]

- name: departure board
  fields:
    city1: city
    city2: city
    city3: city
    city4: city
    time1: &clock ['{{06|07|08|09|10|11|13|14|16|17|19|21}}:{{00|05|15|20|30|45|50}}']
    time2: *clock
    time3: *clock
    time4: *clock
    platform1: int 1 18
    platform2: int 1 18
    platform3: int 1 18
    platform4: int 1 18
  text: |
    {{DEPARTURES|Next trains}}
    Time    {{Destination|To}}        {{Plat.|Platform}}
    ~[[time1]]   [[city1]]        [[platform1]]
    ~[[time2]]   [[city2]]        [[platform2]]
    ~[[time3]]   [[city3]]        [[platform3]]
    ~[[time4]]   [[city4]]        [[platform4]]
  questions:
    city1: ['Where does the [[time1]] go?', 'Which destination is served from platform [[platform1]]?']
    city2: ['Where does the [[time2]] go?', 'Which destination is served from platform [[platform2]]?']
    city3: ['Where does the [[time3]] go?', 'Which destination is served from platform [[platform3]]?']
    city4: ['Where does the [[time4]] go?', 'Which destination is served from platform [[platform4]]?']
    time1: ['When does the train to [[city1]] leave?', 'What time is the [[city1]] service?']
    time2: ['When does the train to [[city2]] leave?', 'What time is the [[city2]] service?']
    time3: ['When does the train to [[city3]] leave?', 'What time is the [[city3]] service?']
    time4: ['When does the train to [[city4]] leave?', 'What time is the [[city4]] service?']
    platform1: ['Which platform for [[city1]]?', 'Where do I catch the [[time1]]?']
    platform2: ['Which platform for [[city2]]?', 'Where do I catch the [[time2]]?']
    platform3: ['Which platform for [[city3]]?', 'Where do I catch the [[time3]]?']
    platform4: ['Which platform for [[city4]]?', 'Where do I catch the [[time4]]?']

- name: staff rota
  fields:
    day1: &days [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
    day2: *days
    day3: *days
    day4: *days
    early1: first_name
    early2: first_name
    early3: first_name
    early4: first_name
    late1: first_name
    late2: first_name
    late3: first_name
    late4: first_name
    manager: person
  text: |
    | Day | {{Early|Morning}} | {{Late|Evening}} |
    |---|---|---|
    | [[day1]] | [[early1]] | [[late1]] |
    | [[day2]] | [[early2]] | [[late2]] |
    | [[day3]] | [[early3]] | [[late3]] |
    | [[day4]] | [[early4]] | [[late4]] |

    ?Swaps {{must go through|need approval from}} [[manager]].
  questions:
    early1: ['Who {{works|has}} the early shift on [[day1]]?', 'Who''s on [[day1]] morning?']
    early2: ['Who {{works|has}} the early shift on [[day2]]?', 'Who''s on [[day2]] morning?']
    early3: ['Who {{works|has}} the early shift on [[day3]]?', 'Who''s on [[day3]] morning?']
    early4: ['Who {{works|has}} the early shift on [[day4]]?', 'Who''s on [[day4]] morning?']
    late1: ['Who is on late on [[day1]]?', 'Who takes over from [[early1]]?']
    late2: ['Who is on late on [[day2]]?', 'Who takes over from [[early2]]?']
    late3: ['Who is on late on [[day3]]?', 'Who takes over from [[early3]]?']
    late4: ['Who is on late on [[day4]]?', 'Who takes over from [[early4]]?']
    manager: ['Who do I ask to change a shift?', 'Who approves swaps?']

- name: opening hours
  fields:
    shop: *shops
    week: &hours ['[[=int 6 11]]{{am|:30am| AM}}{{-|–| to | - }}[[=int 2 10]]{{pm|:30pm| PM}}', '{{07|08|09|10}}:{{00|30}}{{-|–|
        - }}[[=int 13 22]]:00']
    saturday: *hours
    opens: ['[[=int 9 11]]{{am|:30}}']
    closes: ['[[=int 2 6]]{{pm| p.m.}}']
    closed: [Christmas Day, public holidays, New Year's Day, Easter Monday, bank holidays, 1 May, Boxing Day, Thanksgiving]
    phone: phone
    address: street
  text: |
    [[shop]], [[address]]
    {{Mon-Fri|Monday to Friday}} :: [[week]]
    {{Sat|Saturday}} :: [[saturday]]
    {{Sun|Sunday}} :: [[opens]] {{to|-}} [[closes]]
    ?Closed [[closed]]
    ?{{Tel.|Call}} [[phone]]
  questions:
    shop: ['Whose hours are these?', 'What''s the place called?']
    week: ['What are the hours on {{Tuesday|Wednesday|weekdays}}?', 'When is it open during the week?']
    saturday: ['When is it open on Saturday?', Saturday hours]
    opens: ['When does it open on Sunday?', 'How early can I go on Sundays?']
    closes: ['When does it {{shut|close}} on Sunday?', 'How late is it open Sundays?']
    closed: ['When is it closed all day?', 'On which holidays is it shut?']
    phone: ['What number do I ring?', phone]
    address: ['Where is it?', 'What''s the address?']

- name: lunch menu
  fields:
    currency: *currency
    dish1: &dishes [lentil soup, Chicken katsu, mushroom risotto, Fish pie, Caesar salad, lamb tagine, Pad thai,
      veggie burger, Beef lasagne, falafel wrap, Prawn curry]
    dish2: *dishes
    dish3: *dishes
    dish4: *dishes
    price1: *small
    price2: *small
    price3: *small
    price4: *small
    service: ['[[=int 8 18]]%']
    hours: *hours
  text: |
    {{MENU|Today's menu|From the kitchen}} (served [[hours]])
    @@ [[dish1]] :: [[price1]]
    @@ [[dish2]] :: [[price2]]
    @@ [[dish3]] :: [[price3]]
    @@ [[dish4]] :: [[price4]]
    ?A [[service]] service charge {{applies|is added to the bill}}.
  questions:
    dish1: ['What costs [[price1]]?', 'Which dish is [[price1]]?']
    dish2: ['What costs [[price2]]?', 'Which dish is [[price2]]?']
    dish3: ['What costs [[price3]]?', 'Which dish is [[price3]]?']
    dish4: ['What costs [[price4]]?', 'Which dish is [[price4]]?']
    price1: ['How much is the [[dish1]]?', 'What would I pay for [[dish1]]?']
    price2: ['How much is the [[dish2]]?', 'What would I pay for [[dish2]]?']
    price3: ['How much is the [[dish3]]?', 'What would I pay for [[dish3]]?']
    price4: ['How much is the [[dish4]]?', 'What would I pay for [[dish4]]?']
    service: ['What''s the service charge?', 'How much tip is added?']
    hours: ['When can I eat there?', kitchen hours]

- name: shopping list
  fields:
    currency: *currency
    item1: *groceries
    item2: *groceries
    item3: *groceries
    item4: *groceries
    amount1: ['[[=int 2 6]] {{packs|bags|boxes}}', '[[=int 2 9]]00 g', '[[=int 2 4]] kg']
    amount2: ['[[=int 2 6]] {{packs|bags|boxes}}', '[[=int 2 9]]00 g', '[[=int 2 4]] kg']
    amount3: ['[[=int 2 6]] {{packs|bags|boxes}}', '[[=int 2 9]]00 g', '[[=int 2 4]] kg']
    amount4: ['[[=int 2 6]] {{packs|bags|boxes}}', '[[=int 2 9]]00 g', '[[=int 2 4]] kg']
    avoid: *groceries
    shop: *shops
    budget: *medium
    guest: first_name
  text: |
    {{shopping|To buy|groceries}} - [[shop]]
    @@ [[amount1]] [[item1]]
    @@ [[amount2]] [[item2]]
    @@ [[item3]] ([[amount3]])
    @@ [[item4]], [[amount4]]
    ~{{NO|skip the|don't get}} [[avoid]], {{we have plenty|still got loads}}
    ~?{{max|keep it under}} [[budget]]
    ~?[[guest]] is here for dinner
  questions:
    amount1: ['How much [[item1]] {{do we need|should I get}}?', '[[item1]] quantity']
    amount2: ['How much [[item2]] {{do we need|should I get}}?', '[[item2]] quantity']
    amount3: ['How much [[item3]] {{do we need|should I get}}?', '[[item3]] quantity']
    amount4: ['How much [[item4]] {{do we need|should I get}}?', '[[item4]] quantity']
    avoid: ['What should I not buy?', 'What do we have enough of?']
    shop: ['Where should I go?', 'Which store?']
    budget: ['How much can I spend?', 'What''s the limit?']
    guest: ['Who is coming over?', 'Who''s the dinner guest?']

- name: household task list
  fields:
    owner1: first_name
    owner2: first_name
    owner3: first_name
    task1: &tasks [renew the passport, call the plumber, return library books, water the plants, book the dentist,
      pay the gas bill, clean the oven, pick up dry cleaning, back up the laptop, mow the lawn]
    task2: *tasks
    task3: *tasks
    day1: *days
    day2: *days
    day3: *days
  text: |
    {{TO DO|Jobs this week|Chores}}
    {{[ ]|-}} [[task1]] {{([[owner1]], by [[day1]])|- [[owner1]] - [[day1]]}}
    {{[ ]|-}} [[task2]] {{([[owner2]], by [[day2]])|- [[owner2]] - [[day2]]}}
    {{[ ]|-}} [[task3]] {{([[owner3]], by [[day3]])|- [[owner3]] - [[day3]]}}
  questions:
    owner1: ['Who {{has to|will|is going to}} [[task1]]?', 'Whose job is due [[day1]]?']
    owner2: ['Who {{has to|will|is going to}} [[task2]]?', 'Whose job is due [[day2]]?']
    owner3: ['Who {{has to|will|is going to}} [[task3]]?', 'Whose job is due [[day3]]?']
    task1: ['What does [[owner1]] {{have|need}} to do?', 'What''s due on [[day1]]?']
    task2: ['What does [[owner2]] {{have|need}} to do?', 'What''s due on [[day2]]?']
    task3: ['What does [[owner3]] {{have|need}} to do?', 'What''s due on [[day3]]?']
    day1: ['When must [[owner1]] be done?', 'What''s the deadline to [[task1]]?']
    day2: ['When must [[owner2]] be done?', 'What''s the deadline to [[task2]]?']
    day3: ['When must [[owner3]] be done?', 'What''s the deadline to [[task3]]?']

- name: book ranking
  fields:
    first: &titles ['{{The Last|A Quiet|Broken|Silver|Midnight|Paper}} {{Harbour|Orchard|Signal|Winter|Kingdom|Roads}}']
    second: *titles
    third: *titles
    fourth: *titles
    first_author: person
    second_author: person
    third_author: person
    weeks: ['[[=int 2 40]] weeks']
  text: |
    {{Bestsellers|Top fiction}}, [[=month]]
    1. [[first]] by [[first_author]] ([[weeks]] on the chart)
    2. [[second]] by [[second_author]]
    3. [[third]] by [[third_author]]
    4. [[fourth]] by [[=person]]
  questions:
    first: ['What is {{number one|top of the list}}?', 'Which book sold best?']
    second: ['What came second?', 'Which book is the runner-up?']
    third: ['What''s in third place?', 'Which is number 3?']
    fourth: ['What is {{fourth|last on the list}}?', 'Which book is ranked 4th?']
    first_author: ['Who wrote [[first]]?', 'Who wrote the top book?']
    second_author: ['Who is the author of [[second]]?', 'Who wrote the number 2 book?']
    third_author: ['Who wrote [[third]]?', '[[third]] author']
    weeks: ['How long has [[first]] been on the chart?', 'For how long has the leader been listed?']

- name: baking recipe
  fields:
    ingredient1: [flour, butter, brown sugar, ground almonds, cocoa, raisins, oats, honey, cornmeal]
    ingredient2: [flour, butter, brown sugar, ground almonds, cocoa, raisins, oats, honey, cornmeal]
    ingredient3: [flour, butter, brown sugar, ground almonds, cocoa, raisins, oats, honey, cornmeal]
    amount1: &grams ['[[=int 2 60]]0{{ g|g}}', '[[=int 2 4]] {{cups|tbsp|tsp|oz}}', '1/[[=int 2 4]] cup']
    amount2: *grams
    amount3: *grams
    oven: ['[[=int 16 22]]0{{°C| °C}}', '[[=int 32 42]]5°F']
    bake: &minutes ['[[=int 5 55]] {{minutes|min|mins}}', '[[=int 10 20]]{{-|–| to }}[[=int 25 45]] minutes']
    cool: *minutes
    serves: int 4 16
    topping: [icing sugar, flaked almonds, lemon zest, sea salt, grated chocolate, cinnamon, coconut, chopped mint]
  text: |
    {{Tray bake|Easy cake|Breakfast bars}} - serves [[serves]]
    {{Ingredients|You need:}}
    ~- [[amount1]] [[ingredient1]]
    ~- [[amount2]] [[ingredient2]]
    ~- [[amount3]] [[ingredient3]]
    {{Method|Steps}}
    @@ {{Heat|Preheat}} the oven to [[oven]].
    @@ Mix everything and bake for [[bake]].
    @@ Leave to cool for [[cool]].
    ?@@ {{Sprinkle|Finish}} with [[topping]].
  questions:
    amount1: ['How much [[ingredient1]] {{do I need|goes in}}?', 'amount of [[ingredient1]]']
    amount2: ['How much [[ingredient2]] {{do I need|goes in}}?', 'amount of [[ingredient2]]']
    amount3: ['How much [[ingredient3]] {{do I need|goes in}}?', 'amount of [[ingredient3]]']
    oven: ['How hot should the oven be?', oven temp]
    bake: ['How long does it {{cook|stay in the oven}}?', baking time]
    cool: ['How long should it rest afterwards?', cooling time]
    serves: ['How many people does it feed?', 'How many portions?']
    topping: ['What goes on top?', 'What do I decorate it with?']

- name: contact csv
  fields:
    name1: person
    name2: person
    name3: person
    team1: &departments [Sales, Human Resources, Finance, Customer Support, Logistics, Marketing, Legal, Research,
      Facilities]
    team2: *departments
    team3: *departments
    phone1: phone
    phone2: phone
    phone3: phone
    email1: email
    email2: email
    email3: email
  text: |
    name,{{dept|department}},{{phone|tel}},email
    [[name1]],[[team1]],[[phone1]],[[email1]]
    [[name2]],[[team2]],[[phone2]],[[email2]]
    [[name3]],[[team3]],[[phone3]],[[email3]]
  questions:
    name1: ['Who works in [[team1]]?', 'Whose number is [[phone1]]?']
    name2: ['Who works in [[team2]]?', 'Whose number is [[phone2]]?']
    name3: ['Who works in [[team3]]?', 'Whose number is [[phone3]]?']
    team1: ['Which {{team|department}} is [[name1]] in?', 'Where does [[name1]] work?']
    team2: ['Which {{team|department}} is [[name2]] in?', 'Where does [[name2]] work?']
    team3: ['Which {{team|department}} is [[name3]] in?', 'Where does [[name3]] work?']
    phone1: ['How do I call [[name1]]?', 'What''s the number for [[team1]]?']
    phone2: ['How do I call [[name2]]?', 'What''s the number for [[team2]]?']
    phone3: ['How do I call [[name3]]?', 'What''s the number for [[team3]]?']
    email1: ['What is [[name1]]''s email?', 'Where do I write to [[name1]]?']
    email2: ['What is [[name2]]''s email?', 'Where do I write to [[name2]]?']
    email3: ['What is [[name3]]''s email?', 'Where do I write to [[name3]]?']

- name: shipping label
  fields:
    sender: person
    recipient: person
    from_street: street
    to_street: street
    from_city: city
    to_city: city
    weight: &weight ['[[=float 0.3 30]] {{kg|lb}}']
    note: [leave with a neighbour, ring twice, use the side gate, call on arrival, leave in the porch, hand to reception,
      do not bend, put behind the bins]
  text: |
    {{FROM|Sender|Return to}}:
    [[sender]]
    [[from_street]]
    [[from_city]] [[=pattern #####]]

    {{TO|Ship to|Deliver to}}:
    [[recipient]]
    [[to_street]]
    [[to_city]] [[=pattern #####]]
    ~?{{Weight|Wt}} :: [[weight]]
    ~?Note :: [[note]]
  questions:
    sender: ['Who sent it?', 'Who is the parcel from?']
    recipient: ['Who is it for?', addressee]
    from_street: ['What''s the sender''s street address?', 'At what address does [[sender]] live?']
    to_street: ['What street address is it going to?', 'What is [[recipient]]''s address?']
    from_city: ['Which city was it sent from?', sender's town]
    to_city: ['Which city is it headed to?', destination town]
    weight: ['How heavy is it?', weight]
    note: ['What should the courier do?', 'Any delivery instructions?']

- name: curriculum vitae
  fields:
    name: person
    job: job
    employer: company
    old_job: job
    old_employer: company
    subject: &subjects [Maths, Biology, French, Art history, Chemistry, Geography, Music, Economics, Drama, Computer
        science]
    year: int 1998 2010
    language: [Spanish, German, Hindi, Polish, Mandarin, Arabic, Portuguese, Swedish]
    skill: &skills [Python and SQL, forklift operation, payroll software, technical drawing, first aid, contract
        negotiation, Excel, food safety, project planning]
  text: |
    [[name]]
    [[=email]]
    {{EXPERIENCE|Work history}}
    [[=int 2019 2024]]-present  [[job]], [[employer]]
    [[=int 2011 2015]]-2018  [[old_job]], [[old_employer]]
    EDUCATION
    {{BA|BSc|MSc}} [[subject]], University of [[=city]], [[year]]
    ~?Skills :: [[skill]]
    ~?Languages :: English, [[language]]
  questions:
    name: ['Whose CV is this?', candidate name]
    job: ['What does [[name]] do now?', current role]
    employer: ['Where does [[name]] work now?', current employer]
    old_job: ['What was the previous job?', 'What did [[name]] do at [[old_employer]]?']
    old_employer: ['Where did they work before?', 'Who employed them as [[old_job]]?']
    subject: ['What did they study?', 'What is the degree in?']
    year: ['When did they graduate?', graduation year]
    language: ['What do they speak besides English?', foreign language]
    skill: ['What are they good at?', key skills]

- name: job advert
  fields:
    currency: *currency
    role: job
    company: company
    city: city
    pay: ['[[currency]][[=int 25 45]],000{{-|–| to }}[[currency]][[=int 46 90]],000']
    leave: ['[[=int 20 35]] days']
    experience: ['[[=int 2 8]]+ years']
    skill: *skills
    closing: date
    start: date
  text: |
    [[company]] is {{hiring|recruiting}}: [[role]] ([[city]])
    ~@@ [[pay]] {{per year|p.a.}}
    ~?@@ [[leave]] {{annual leave|paid holiday}}
    ~@@ [[experience]] in a similar role
    ~@@ must know [[skill]]
    ~?@@ starting [[start]]
    Applications close [[closing]].
  questions:
    role: ['What''s the {{position|vacancy}}?', 'What job is on offer?']
    company: ['Who is hiring?', employer]
    city: ['Where is the job?', 'Where would I be based?']
    pay: ['How much does it pay?', 'What would I earn?', salary range]
    leave: ['How much time off do I get?', vacation allowance]
    experience: ['How much experience do I need?', 'How long must I have worked?']
    skill: ['What do I need to know?', 'Which skill is required?']
    closing: ['When do I have to apply by?', deadline]
    start: ['When would I begin?', start date]

- name: flat advert
  fields:
    currency: *currency
    rent: *large
    deposit: *large
    size: ['[[=int 30 140]] {{m²|sqm}}', '[[=int 400 990]] sq ft']
    beds: int 1 4
    floor: ['{{2nd|3rd|4th|ground|top}} floor']
    available: date
    term: ['[[=int 6 24]] months']
    agent: person
    walk: *minutes
  text: |
    {{TO LET|For rent}}: {{bright|quiet}} [[beds]] bed {{flat|apartment}}, [[floor]], [[size]]. [[rent]] {{pcm|per month}}, deposit [[deposit]].
    ~?Available [[available]].
    ~?Min. term [[term]].
    ~[[walk]] on foot to the station.
    Viewings: [[agent]], [[=phone]]
  questions:
    rent: ['How much is it a month?', 'What''s the rent?']
    deposit: ['How much do I put down up front?', deposit]
    size: ['How big is it?', floor area]
    beds: ['How many bedrooms?', number of bedrooms]
    floor: ['Which floor is it on?', 'What level is the flat on?']
    available: ['When can I move in?', 'When is it free?']
    term: ['What''s the shortest lease?', 'How long do I have to stay?']
    agent: ['Who do I contact to see it?', 'Who handles viewings?']
    walk: ['How far is the station?', 'How long is the walk to the train?']

- name: freezer specification
  fields:
    model: id
    low: ['-[[=int 15 40]] °C', '−[[=int 15 40]]°C']
    ambient: ['{{-|−}}[[=int 2 15]] to [[=int 30 45]] °C']
    noise: ['{{<|< |≤}}[[=int 35 48]] dB']
    capacity: ['[[=int 80 400]] {{L|litres}}']
    height: ['[[=int 80 190]] cm']
    width: ['[[=int 45 79]] cm']
    weight: *weight
    warranty: ['[[=int 2 10]] years']
  text: |
    {{Technical data|Specifications}}: freezer [[model]]
    ~Min. temperature :: [[low]]
    ~Ambient operating range :: [[ambient]]
    ~?Noise :: [[noise]]
    ~Net capacity :: [[capacity]]
    ~{{Height|H}} :: [[height]]
    ~{{Width|W}} :: [[width]]
    ~?Weight :: [[weight]]
    ~?Warranty :: [[warranty]]
  questions:
    model: ['Which model is it?', model no]
    low: ['How cold can it get?', lowest temperature]
    ambient: ['What room temperatures can it work in?', ambient range]
    noise: ['How loud is it?', noise level]
    capacity: ['How much does it hold?', volume]
    height: ['How tall is it?', height]
    width: ['How wide is it?', width]
    weight: ['How heavy is it?', 'What does it weigh?']
    warranty: ['How long is it guaranteed?', warranty]

- name: medication list
  fields:
    drug1: &drugs [amoxicillin, Metformin, lisinopril, Sertraline, ibuprofen, Omeprazole, cetirizine, Atorvastatin,
      prednisolone]
    drug2: *drugs
    drug3: *drugs
    dose1: &dose ['.[[=int 1 9]] mg', '[[=int 1 50]]0 mg', '0.[[=int 1 9]] mL', '[[=int 1 9]]5 mcg']
    dose2: *dose
    dose3: *dose
    frequency1: &frequency [twice daily, every 8 hours, once a day, at bedtime, every other day, three times a day,
      every morning, once a week]
    frequency2: *frequency
    frequency3: *frequency
    reason1: [pain, infection, blood pressure, reflux, hay fever, anxiety, swelling, cholesterol]
    reason2: [pain, infection, blood pressure, reflux, hay fever, anxiety, swelling, cholesterol]
    reason3: [pain, infection, blood pressure, reflux, hay fever, anxiety, swelling, cholesterol]
  text: |
    {{Current medication|Discharge prescription}} - [[=person]]
    @@ [[drug1]] [[dose1]], [[frequency1]], for [[reason1]]
    @@ [[drug2]] [[dose2]], [[frequency2]], for [[reason2]]
    @@ [[drug3]] [[dose3]], [[frequency3]], for [[reason3]]
  questions:
    drug1: ['Which medicine is for [[reason1]]?', 'What do I take [[frequency1]]?']
    drug2: ['Which medicine is for [[reason2]]?', 'What do I take [[frequency2]]?']
    drug3: ['Which medicine is for [[reason3]]?', 'What do I take [[frequency3]]?']
    dose1: ['How much [[drug1]] do I take?', '[[drug1]] dose']
    dose2: ['How much [[drug2]] do I take?', '[[drug2]] dose']
    dose3: ['How much [[drug3]] do I take?', '[[drug3]] dose']
    frequency1: ['How often do I take [[drug1]]?', 'When should [[drug1]] be taken?']
    frequency2: ['How often do I take [[drug2]]?', 'When should [[drug2]] be taken?']
    frequency3: ['How often do I take [[drug3]]?', 'When should [[drug3]] be taken?']
    reason1: ['What is the [[drug1]] for?', 'Why am I on [[drug1]]?']
    reason2: ['What is the [[drug2]] for?', 'Why am I on [[drug2]]?']
    reason3: ['What is the [[drug3]] for?', 'Why am I on [[drug3]]?']

- name: laboratory results
  fields:
    test1: [CRP, Ferritin, Glucose, TSH, Vitamin D, Creatinine, Troponin, Bilirubin, LDL]
    test2: [CRP, Ferritin, Glucose, TSH, Vitamin D, Creatinine, Troponin, Bilirubin, LDL]
    test3: [CRP, Ferritin, Glucose, TSH, Vitamin D, Creatinine, Troponin, Bilirubin, LDL]
    test4: [CRP, Ferritin, Glucose, TSH, Vitamin D, Creatinine, Troponin, Bilirubin, LDL]
    result1: ['{{<|>|}}[[=float 0.01 90]] {{mg/L|ng/mL|mmol/L}}', '.[[=int 1 9]] mg/dL']
    result2: ['{{<|>|}}[[=float 0.01 90]] {{mg/L|ng/mL|mmol/L}}', '.[[=int 1 9]] mg/dL']
    result3: ['{{<|>|}}[[=float 0.01 90]] {{mg/L|ng/mL|mmol/L}}', '.[[=int 1 9]] mg/dL']
    result4: ['{{<|>|}}[[=float 0.01 90]] {{mg/L|ng/mL|mmol/L}}', '.[[=int 1 9]] mg/dL']
    range1: ['[[=float 0 4]]{{-|–}}[[=int 5 99]]', '{{<|>}}[[=int 3 60]]']
    range2: ['[[=float 0 4]]{{-|–}}[[=int 5 99]]', '{{<|>}}[[=int 3 60]]']
    range3: ['[[=float 0 4]]{{-|–}}[[=int 5 99]]', '{{<|>}}[[=int 3 60]]']
    range4: ['[[=float 0 4]]{{-|–}}[[=int 5 99]]', '{{<|>}}[[=int 3 60]]']
    doctor: ['Dr [[=person]]']
    collected: date
  text: |
    Collected [[collected]], reported [[=date]]
    ?Requested by [[doctor]]
    Test	{{Result|Value}}	{{Reference|Normal range}}
    [[test1]]	[[result1]]	[[range1]]
    [[test2]]	[[result2]]	[[range2]]
    [[test3]]	[[result3]]	[[range3]]
    [[test4]]	[[result4]]	[[range4]]
  questions:
    result1: ['What was my [[test1]]{{| level}}?', '[[test1]] result']
    result2: ['What was my [[test2]]{{| level}}?', '[[test2]] result']
    result3: ['What was my [[test3]]{{| level}}?', '[[test3]] result']
    result4: ['What was my [[test4]]{{| level}}?', '[[test4]] result']
    range1: ['What is normal for [[test1]]?', '[[test1]] reference range']
    range2: ['What is normal for [[test2]]?', '[[test2]] reference range']
    range3: ['What is normal for [[test3]]?', '[[test3]] reference range']
    range4: ['What is normal for [[test4]]?', '[[test4]] reference range']
    doctor: ['Who {{ordered|asked for}} the tests?', doctor]
    collected: ['When was the blood taken?', sample date]

- name: weather outlook
  fields:
    day1: *days
    day2: *days
    day3: *days
    sky1: &weather [light rain, sunny spells, heavy snow, freezing fog, overcast, thunderstorms, clear skies, sleet,
      scattered showers]
    sky2: *weather
    sky3: *weather
    high1: &temperature ['{{-|-|−|}}[[=int 1 24]]{{ °C|°C|°F}}']
    high2: *temperature
    high3: *temperature
    low1: ['{{-|−}}[[=int 25 35]]{{°C| °C}}']
    low2: ['{{-|−}}[[=int 25 35]]{{°C| °C}}']
    low3: ['{{-|−}}[[=int 25 35]]{{°C| °C}}']
  text: |
    {{Forecast|Outlook}} for [[=city]]
    [[day1]]: [[sky1]], {{high|max}} [[high1]], {{low|min}} [[low1]]
    [[day2]]: [[sky2]], {{high|max}} [[high2]], {{low|min}} [[low2]]
    [[day3]]: [[sky3]], {{high|max}} [[high3]], {{low|min}} [[low3]]
  questions:
    day1: ['Which day has [[sky1]]?', 'When is [[sky1]] expected?']
    day2: ['Which day has [[sky2]]?', 'When is [[sky2]] expected?']
    day3: ['Which day has [[sky3]]?', 'When is [[sky3]] expected?']
    sky1: ['What''s the weather like on [[day1]]?', '[[day1]] conditions']
    sky2: ['What''s the weather like on [[day2]]?', '[[day2]] conditions']
    sky3: ['What''s the weather like on [[day3]]?', '[[day3]] conditions']
    high1: ['How warm will it get on [[day1]]?', '[[day1]] high']
    high2: ['How warm will it get on [[day2]]?', '[[day2]] high']
    high3: ['How warm will it get on [[day3]]?', '[[day3]] high']
    low1: ['How cold will it get on [[day1]]?', 'What''s the minimum on [[day1]]?']
    low2: ['How cold will it get on [[day2]]?', 'What''s the minimum on [[day2]]?']
    low3: ['How cold will it get on [[day3]]?', 'What''s the minimum on [[day3]]?']

- name: league table
  fields:
    team1: &teams ['[[=city]] {{United|Rovers|City|Athletic}}', '{{Red|Harbour|North|Valley}} {{Hawks|Wolves|Otters|Comets}}']
    team2: *teams
    team3: *teams
    team4: *teams
    points1: int 20 80
    points2: int 20 80
    points3: int 20 80
    points4: int 20 80
    difference1: ['{{-|+|−}}[[=int 1 30]]']
    difference2: ['{{-|+|−}}[[=int 1 30]]']
    difference3: ['{{-|+|−}}[[=int 1 30]]']
    difference4: ['{{-|+|−}}[[=int 1 30]]']
  text: |
    | {{Team|Club}} | P | {{GD|Goal diff}} | {{Pts|Points}} |
    |:--|--:|--:|--:|
    | [[team1]] | 34 | [[difference1]] | [[points1]] |
    | [[team2]] | 34 | [[difference2]] | [[points2]] |
    | [[team3]] | 34 | [[difference3]] | [[points3]] |
    | [[team4]] | 34 | [[difference4]] | [[points4]] |
  questions:
    team1: ['Who has [[points1]] points?', 'Which club has a goal difference of [[difference1]]?']
    team2: ['Who has [[points2]] points?', 'Which club has a goal difference of [[difference2]]?']
    team3: ['Who has [[points3]] points?', 'Which club has a goal difference of [[difference3]]?']
    team4: ['Who has [[points4]] points?', 'Which club has a goal difference of [[difference4]]?']
    points1: ['How many points do [[team1]] have?', '[[team1]] points']
    points2: ['How many points do [[team2]] have?', '[[team2]] points']
    points3: ['How many points do [[team3]] have?', '[[team3]] points']
    points4: ['How many points do [[team4]] have?', '[[team4]] points']
    difference1: ['What is [[team1]]''s goal difference?', 'GD for [[team1]]']
    difference2: ['What is [[team2]]''s goal difference?', 'GD for [[team2]]']
    difference3: ['What is [[team3]]''s goal difference?', 'GD for [[team3]]']
    difference4: ['What is [[team4]]''s goal difference?', 'GD for [[team4]]']

- name: segment results
  fields:
    currency: *currency
    unit1: [Retail, Cloud, Europe, Asia, Hardware, Licensing, Wholesale, Media]
    unit2: [Retail, Cloud, Europe, Asia, Hardware, Licensing, Wholesale, Media]
    unit3: [Retail, Cloud, Europe, Asia, Hardware, Licensing, Wholesale, Media]
    revenue1: ['[[currency]][[=int 20 900]]{{ million|m|M}}']
    revenue2: ['[[currency]][[=int 20 900]]{{ million|m|M}}']
    revenue3: ['[[currency]][[=int 20 900]]{{ million|m|M}}']
    profit1: ['{{-|-|}}[[currency]][[=int 1 19]] million']
    profit2: ['{{-|-|}}[[currency]][[=int 1 19]] million']
    profit3: ['{{-|-|}}[[currency]][[=int 1 19]] million']
    change1: &change ['{{-|-|−|+}}[[=float 0.1 19]]%']
    change2: *change
    change3: *change
  text: |
    [[=company]], Q[[=int 1 4]] {{summary|results}}
    Segment      Revenue      {{Net profit|Net income}}      {{YoY|Growth}}
    [[unit1]]      [[revenue1]]      [[profit1]]      [[change1]]
    [[unit2]]      [[revenue2]]      [[profit2]]      [[change2]]
    [[unit3]]      [[revenue3]]      [[profit3]]      [[change3]]
  questions:
    unit1: ['Which segment had revenue of [[revenue1]]?', 'Which division changed by [[change1]]?']
    unit2: ['Which segment had revenue of [[revenue2]]?', 'Which division changed by [[change2]]?']
    unit3: ['Which segment had revenue of [[revenue3]]?', 'Which division changed by [[change3]]?']
    revenue1: ['What were sales in [[unit1]]?', 'How much did [[unit1]] bring in?']
    revenue2: ['What were sales in [[unit2]]?', 'How much did [[unit2]] bring in?']
    revenue3: ['What were sales in [[unit3]]?', 'How much did [[unit3]] bring in?']
    profit1: ['What was the profit for [[unit1]]?', '[[unit1]] bottom line']
    profit2: ['What was the profit for [[unit2]]?', '[[unit2]] bottom line']
    profit3: ['What was the profit for [[unit3]]?', '[[unit3]] bottom line']
    change1: ['What was the growth in [[unit1]]?', 'How did [[unit1]] change from last year?']
    change2: ['What was the growth in [[unit2]]?', 'How did [[unit2]] change from last year?']
    change3: ['What was the growth in [[unit3]]?', 'How did [[unit3]] change from last year?']

- name: patient form
  fields:
    name: person
    born: date
    phone: phone
    allergy: &allergens [peanuts, shellfish, gluten, sesame, soy, tree nuts, celery, mustard, dairy]
    work: job
    contact: person
    contact_phone: phone
    relation: [sister, husband, mother, friend, son, partner, neighbour, aunt]
  text: |
    {{PATIENT DETAILS|About you}}
    Name :: [[name]]
    ~{{DOB|Date of birth}} :: [[born]]
    ~Phone :: [[phone]]
    ~?Allergies :: [[allergy]]
    ~?Occupation :: [[work]]

    EMERGENCY CONTACT
    Name :: [[contact]]
    ~Phone :: [[contact_phone]]
    ~Relationship :: [[relation]]
  questions:
    name: ['Who is the patient?', 'Who filled this in?']
    born: ['When was [[name]] born?', birthday]
    phone: ['What''s the patient''s number?', 'How do I call [[name]]?']
    allergy: ['What is the patient allergic to?', 'What can''t they eat?']
    work: ['What do they do for a living?', profession]
    contact: ['Who should be called in an emergency?', next of kin]
    contact_phone: ['What''s the emergency number?', 'How do I reach [[contact]]?']
    relation: ['How is [[contact]] related to the patient?', 'Who is [[contact]] to [[name]]?']

- name: subscription plans
  fields:
    currency: *currency
    plan1: [Basic, Plus, Pro, Team, Starter, Family, Premium, Business]
    plan2: [Basic, Plus, Pro, Team, Starter, Family, Premium, Business]
    plan3: [Basic, Plus, Pro, Team, Starter, Family, Premium, Business]
    price1: *small
    price2: *small
    price3: *small
    storage1: ['[[=int 2 500]] {{GB|TB}}']
    storage2: ['[[=int 2 500]] {{GB|TB}}']
    storage3: ['[[=int 2 500]] {{GB|TB}}']
    users1: int 1 50
    users2: int 1 50
    users3: int 1 50
  text: |
    | | [[plan1]] | [[plan2]] | [[plan3]] |
    |---|---|---|---|
    ~| {{Monthly price|Per month}} | [[price1]] | [[price2]] | [[price3]] |
    ~| Storage | [[storage1]] | [[storage2]] | [[storage3]] |
    ~| Users | [[users1]] | [[users2]] | [[users3]] |
  questions:
    plan1: ['Which plan {{comes with|has}} [[storage1]]?', 'Which tier costs [[price1]]?']
    plan2: ['Which plan {{comes with|has}} [[storage2]]?', 'Which tier costs [[price2]]?']
    plan3: ['Which plan {{comes with|has}} [[storage3]]?', 'Which tier costs [[price3]]?']
    price1: ['How much is [[plan1]]?', 'What does [[plan1]] cost per month?']
    price2: ['How much is [[plan2]]?', 'What does [[plan2]] cost per month?']
    price3: ['How much is [[plan3]]?', 'What does [[plan3]] cost per month?']
    storage1: ['How much space do I get with [[plan1]]?', '[[plan1]] storage']
    storage2: ['How much space do I get with [[plan2]]?', '[[plan2]] storage']
    storage3: ['How much space do I get with [[plan3]]?', '[[plan3]] storage']
    users1: ['How many people can use [[plan1]]?', 'seats on [[plan1]]']
    users2: ['How many people can use [[plan2]]?', 'seats on [[plan2]]']
    users3: ['How many people can use [[plan3]]?', 'seats on [[plan3]]']

- name: itemised purchase order
  fields:
    currency: *currency
    item1: *goods
    item2: *goods
    item3: *goods
    code1: id
    code2: id
    code3: id
    quantity1: int 2 90
    quantity2: int 2 90
    quantity3: int 2 90
    price1: *small
    price2: *small
    price3: *small
    buyer: person
  text: |
    {{PURCHASE ORDER|PO}} [[=id]]
    SKU	{{Item|Description}}	Qty	{{Unit price|Each}}
    [[code1]]	[[item1]]	[[quantity1]]	[[price1]]
    [[code2]]	[[item2]]	[[quantity2]]	[[price2]]
    [[code3]]	[[item3]]	[[quantity3]]	[[price3]]
    ?Approved by [[buyer]]
  questions:
    item1: ['Which product has code [[code1]]?', 'What is [[code1]]?']
    item2: ['Which product has code [[code2]]?', 'What is [[code2]]?']
    item3: ['Which product has code [[code3]]?', 'What is [[code3]]?']
    code1: ['What''s the {{SKU|product code}} for the [[item1]]?', '[[item1]] part number']
    code2: ['What''s the {{SKU|product code}} for the [[item2]]?', '[[item2]] part number']
    code3: ['What''s the {{SKU|product code}} for the [[item3]]?', '[[item3]] part number']
    quantity1: ['How many of the [[item1]] were ordered?', '[[item1]] qty']
    quantity2: ['How many of the [[item2]] were ordered?', '[[item2]] qty']
    quantity3: ['How many of the [[item3]] were ordered?', '[[item3]] qty']
    price1: ['How much is one [[item1]]?', 'unit price of the [[item1]]']
    price2: ['How much is one [[item2]]?', 'unit price of the [[item2]]']
    price3: ['How much is one [[item3]]?', 'unit price of the [[item3]]']
    buyer: ['Who {{signed it off|authorised the order}}?', approver]

- name: utility bill
  fields:
    currency: *currency
    account: 'pattern ####-####-##'
    power_use: ['[[=int 90 900]] kWh']
    gas_use: ['[[=int 20 300]] m³']
    power_cost: *medium
    gas_cost: *medium
    power_meter: id
    gas_meter: id
    credit: ['-[[currency]][[=int 5 60]].00']
    date: date
  text: |
    Account [[account]]

    {{Electricity|ELECTRICITY}}
      Meter :: [[power_meter]]
      Used :: [[power_use]]
      Charge :: [[power_cost]]
    {{Gas|GAS}}
      Meter :: [[gas_meter]]
      Used :: [[gas_use]]
      Charge :: [[gas_cost]]

    ?Loyalty credit [[credit]]
    Direct debit on [[date]].
  questions:
    account: ['What''s my account number?', customer ref]
    power_use: ['How much electricity did I use?', power consumption]
    gas_use: ['How much gas did we get through?', gas usage]
    power_cost: ['What did electricity cost?', 'How much am I paying for power?']
    gas_cost: ['How much was the gas in money?', gas charge]
    power_meter: ['What''s the electricity meter number?', 'Which meter measures power?']
    gas_meter: ['What is the gas meter''s serial?', gas meter]
    credit: ['What adjustment was made?', 'How much is the credit?']
    date: ['When will the money be taken?', 'When is payment collected?']

- name: conference agenda
  fields:
    talk1: [Testing at scale, Opening keynote, Design for all, Budget planning, Hiring well, Lessons from outages,
      Data privacy basics, The year ahead]
    talk2: [Testing at scale, Opening keynote, Design for all, Budget planning, Hiring well, Lessons from outages,
      Data privacy basics, The year ahead]
    talk3: [Testing at scale, Opening keynote, Design for all, Budget planning, Hiring well, Lessons from outages,
      Data privacy basics, The year ahead]
    speaker1: person
    speaker2: person
    speaker3: person
    time1: *clock
    time2: *clock
    time3: *clock
    room1: &rooms ['Room [[=int 1 420]]', Main Hall, 'Studio [[=pattern ^]]', 'Lab [[=int 1 9]]', the annex, East
        Wing, Library, 'Lecture Theatre [[=int 1 5]]']
    room2: *rooms
    room3: *rooms
    lunch: *clock
  text: |
    {{Programme|Agenda|Day 1}}
    ~[[time1]] {{-|–}} [[talk1]], [[speaker1]] ([[room1]])
    ~[[time2]] {{-|–}} [[talk2]], [[speaker2]] ([[room2]])
    ~[[time3]] {{-|–}} [[talk3]], [[speaker3]] ([[room3]])
    ~?[[lunch]] - Lunch
  questions:
    talk1: ['What is [[speaker1]] {{presenting|talking about}}?', 'What''s on at [[time1]]?']
    talk2: ['What is [[speaker2]] {{presenting|talking about}}?', 'What''s on at [[time2]]?']
    talk3: ['What is [[speaker3]] {{presenting|talking about}}?', 'What''s on at [[time3]]?']
    speaker1: ['Who is giving [[talk1]]?', 'Who speaks at [[time1]]?']
    speaker2: ['Who is giving [[talk2]]?', 'Who speaks at [[time2]]?']
    speaker3: ['Who is giving [[talk3]]?', 'Who speaks at [[time3]]?']
    time1: ['When is [[talk1]]?', 'What time is [[speaker1]] on?']
    time2: ['When is [[talk2]]?', 'What time is [[speaker2]] on?']
    time3: ['When is [[talk3]]?', 'What time is [[speaker3]] on?']
    room1: ['Where is [[talk1]]?', 'Where do I go to hear [[speaker1]]?']
    room2: ['Where is [[talk2]]?', 'Where do I go to hear [[speaker2]]?']
    room3: ['Where is [[talk3]]?', 'Where do I go to hear [[speaker3]]?']
    lunch: ['When do we eat?', lunch time]

- name: school timetable
  fields:
    first1: *subjects
    first2: *subjects
    first3: *subjects
    second1: *subjects
    second2: *subjects
    second3: *subjects
    day1: [Mon, Tue, Wed, Thu, Fri]
    day2: [Mon, Tue, Wed, Thu, Fri]
    day3: [Mon, Tue, Wed, Thu, Fri]
    tutor: person
  text: |
    Class [[=pattern #^]]
    ?Tutor :: [[tutor]]
    	[[day1]]	[[day2]]	[[day3]]
    9:00	[[first1]]	[[first2]]	[[first3]]
    11:00	[[second1]]	[[second2]]	[[second3]]
  questions:
    first1: ['What''s the first lesson on [[day1]]?', 'What do I have at 9:00 on [[day1]]?']
    first2: ['What''s the first lesson on [[day2]]?', 'What do I have at 9:00 on [[day2]]?']
    first3: ['What''s the first lesson on [[day3]]?', 'What do I have at 9:00 on [[day3]]?']
    second1: ['What comes after [[first1]]?', 'What is at 11:00 on [[day1]]?']
    second2: ['What comes after [[first2]]?', 'What is at 11:00 on [[day2]]?']
    second3: ['What comes after [[first3]]?', 'What is at 11:00 on [[day3]]?']
    day1: ['Which day is [[first1]]?', 'When do I have [[second1]], which day?']
    day2: ['Which day is [[first2]]?', 'When do I have [[second2]], which day?']
    day3: ['Which day is [[first3]]?', 'When do I have [[second3]], which day?']
    tutor: ['Who is the form teacher?', tutor]

- name: report card
  fields:
    subject1: *subjects
    subject2: *subjects
    subject3: *subjects
    subject4: *subjects
    mark1: ['[[=int 35 99]]%']
    mark2: ['[[=int 35 99]]%']
    mark3: ['[[=int 35 99]]%']
    mark4: ['[[=int 35 99]]%']
    teacher1: ['{{Mr|Ms|Mrs}} [[=person]]']
    teacher2: ['{{Mr|Ms|Mrs}} [[=person]]']
    teacher3: ['{{Mr|Ms|Mrs}} [[=person]]']
    teacher4: ['{{Mr|Ms|Mrs}} [[=person]]']
    pupil: first_name
    absent: ['[[=int 2 12]] days']
  text: |
    End of term report: [[pupil]]
    {{Subject|Course}} | {{Mark|Result}} | Teacher
    [[subject1]] | [[mark1]] | [[teacher1]]
    [[subject2]] | [[mark2]] | [[teacher2]]
    [[subject3]] | [[mark3]] | [[teacher3]]
    [[subject4]] | [[mark4]] | [[teacher4]]
    ?Absent: [[absent]]
  questions:
    mark1: ['What did [[pupil]] get in [[subject1]]?', '[[subject1]] score']
    mark2: ['What did [[pupil]] get in [[subject2]]?', '[[subject2]] score']
    mark3: ['What did [[pupil]] get in [[subject3]]?', '[[subject3]] score']
    mark4: ['What did [[pupil]] get in [[subject4]]?', '[[subject4]] score']
    teacher1: ['Who teaches [[subject1]]?', '[[subject1]] teacher']
    teacher2: ['Who teaches [[subject2]]?', '[[subject2]] teacher']
    teacher3: ['Who teaches [[subject3]]?', '[[subject3]] teacher']
    teacher4: ['Who teaches [[subject4]]?', '[[subject4]] teacher']
    absent: ['How much school was missed?', absences]

- name: nutrition label
  fields:
    energy: ['[[=int 80 520]] kcal']
    fat: ['[[=float 5 30]] g']
    saturates: ['[[=float 0 4]] g']
    sugar: ['{{<|}}[[=float 0.1 9]] g']
    salt: ['{{<0.|.|0.}}[[=int 1 9]] g']
    protein: ['[[=float 1 25]] g']
    allergen: *allergens
    trace: *allergens
    expiry: date
  text: |
    {{Nutrition|Typical values}} per 100 g
    Energy [[energy]]
    Fat [[fat]]
      of which saturates [[saturates]]
    ~Sugars [[sugar]]
    ~?Protein [[protein]]
    ~Salt [[salt]]
    Contains [[allergen]]. May contain [[trace]].
    ?{{Best before|Use by}} [[expiry]]
  questions:
    energy: ['How many calories?', energy]
    fat: ['How much fat is in it?', total fat]
    saturates: ['How much saturated fat?', saturates]
    sugar: ['How much sugar does it have?', sugars]
    salt: ['How salty is it?', salt content]
    protein: ['How much protein?', protein per 100 g]
    allergen: ['What allergen does it definitely contain?', 'What is it made with that causes allergies?']
    trace: ['What might there be traces of?', 'What may it contain?']
    expiry: ['When does it go off?', expiry]

- name: car rental voucher
  fields:
    currency: *currency
    driver: person
    car: [Toyota Yaris, Ford Focus, VW Golf, Kia Ceed, Fiat 500, Renault Clio, Skoda Octavia, Nissan Juke]
    start_place: ['[[=city]] {{Airport|Station}}']
    end_place: ['[[=city]] {{Airport|Downtown}}']
    start_date: date
    end_date: date
    excess: *large
    mileage: ['[[=int 10 40]]0 {{km|miles}}']
  text: |
    Rental voucher / [[driver]] / [[car]] or similar
    PICK-UP
     {{Location|Where}} :: [[start_place]]
     Date :: [[start_date]]
    DROP-OFF
     {{Location|Where}} :: [[end_place]]
     Date :: [[end_date]]
    ~?Damage excess [[excess]]
    ~?[[mileage]] per day included
  questions:
    driver: ['Who is driving?', main driver]
    car: ['What car do I get?', vehicle]
    start_place: ['Where do I collect it?', pick-up location]
    end_place: ['Where do I bring it back?', drop-off location]
    start_date: ['When do I get the car?', 'On what day does the hire begin?']
    end_date: ['When is it due back?', return date]
    excess: ['How much am I liable for if I crash?', excess]
    mileage: ['How far can I drive each day?', daily mileage limit]

- name: parcel tracking history
  fields:
    collected: date
    customs: date
    delivered: date
    origin: city
    hub: city
    signer: person
    carrier: company
    code: id
  text: |
    [[carrier]] - shipment [[code]]
    [[delivered]]  Delivered, signed for by [[signer]]
    [[=date]]  {{Sorted at|Processed at}} [[hub]] depot
    ?[[customs]]  Cleared customs
    [[collected]]  Collected in [[origin]]
  questions:
    collected: ['When was it picked up?', collection date]
    customs: ['When did it get through customs?', customs date]
    delivered: ['When did it {{arrive|reach me}}?', delivery date]
    origin: ['Where did it start from?', 'Where was it collected?']
    hub: ['Where was it sorted?', 'Which depot did it go through?']
    signer: ['Who took it in?', 'Who signed?']
    carrier: ['Who carried it?', courier]
    code: ['What is the tracking code?', shipment number]

- name: football result
  fields:
    home: *teams
    away: *teams
    score: ['2{{-|–}}0']
    scorer: person
    sent_off: person
    booked: person
    referee: person
    crowd: ['[[=int 2 60]],[[=pattern ###]]']
  text: |
    {{FT|Full time}}: [[home]] (H) [[score]] [[away]] (A)
    Goals: [[scorer]] [[=int 2 30]]', [[=person]] [[=int 50 89]]'
    ~?Red card :: [[sent_off]]
    ~Yellow card :: [[booked]]
    ~?Referee :: [[referee]]
    ~{{Att.|Attendance}} :: [[crowd]]
  questions:
    home: ['Who played at home?', 'Who were the hosts?']
    away: ['Who did [[home]] play?', 'Who were the visitors?']
    score: ['What was the final score?', 'How did it end?']
    scorer: ['Who scored first?', 'Who got the opening goal?']
    sent_off: ['Who was sent off?', 'Who got a red card?']
    booked: ['Who was booked?', 'Who got a yellow?']
    referee: ['Who {{officiated|was the ref}}?', referee]
    crowd: ['How many people watched?', crowd size]

- name: race results
  fields:
    winner: person
    second: person
    third: person
    time1: ['3[[=int 0 3]]:[[=int 10 59]]']
    time2: ['3[[=int 4 6]]:[[=int 10 59]]']
    time3: ['3[[=int 7 9]]:[[=int 10 59]]']
    club1: ['[[=city]] {{Harriers|AC|Striders}}']
    club2: ['[[=city]] {{Harriers|AC|Striders}}']
    club3: ['[[=city]] {{Harriers|AC|Striders}}']
    bib1: int 1 900
    bib3: int 1 900
  text: |
    Pos,Bib,{{Name|Runner}},Club,Time
    1,[[bib1]],[[winner]],[[club1]],[[time1]]
    2,[[=int 1 900]],[[second]],[[club2]],[[time2]]
    3,[[bib3]],[[third]],[[club3]],[[time3]]
  questions:
    winner: ['Who won?', 'Who was fastest?']
    second: ['Who {{came second|took silver}}?', 'Who finished just behind [[winner]]?']
    third: ['Who {{was third|got bronze}}?', 'Who ran [[time3]]?']
    time1: ['What was the winning time?', 'How fast was [[winner]]?']
    time2: ['What time did [[second]] run?', runner-up's time]
    time3: ['How long did [[third]] take?', third place time]
    bib1: ['What number did [[winner]] wear?', winner's bib]
    bib3: ['What was [[third]]''s race number?', 'bib of [[third]]']

- name: packing list
  fields:
    item1: [passports, chargers, sun cream, hiking boots, swimsuits, sleeping bags, head torch, first aid kit, snacks]
    item2: [passports, chargers, sun cream, hiking boots, swimsuits, sleeping bags, head torch, first aid kit, snacks]
    item3: [passports, chargers, sun cream, hiking boots, swimsuits, sleeping bags, head torch, first aid kit, snacks]
    bag1: [red suitcase, rucksack, hand luggage, roof box, duffel bag, front pocket, tote, cool box]
    bag2: [red suitcase, rucksack, hand luggage, roof box, duffel bag, front pocket, tote, cool box]
    bag3: [red suitcase, rucksack, hand luggage, roof box, duffel bag, front pocket, tote, cool box]
    socks: int 3 12
    shirts: int 2 9
    borrow: [tent, stove, travel cot, camera, kayak, bike rack, air pump, map]
    lender: first_name
  text: |
    {{Packing|What to take}} for [[=city]]
    ~[[bag1]] {{->|:|-}} [[item1]]
    ~[[bag2]] {{->|:|-}} [[item2]]
    ~[[bag3]] {{->|:|-}} [[item3]]
    clothes: {{socks x [[socks]], t-shirts x [[shirts]]|[[shirts]] T-shirts, [[socks]] pairs socks}}
    borrow [[borrow]] from [[lender]]!
  questions:
    item1: ['What goes in the [[bag1]]?', 'What am I putting in the [[bag1]]?']
    item2: ['What goes in the [[bag2]]?', 'What am I putting in the [[bag2]]?']
    item3: ['What goes in the [[bag3]]?', 'What am I putting in the [[bag3]]?']
    bag1: ['Where do I pack the [[item1]]?', 'Where will I find the [[item1]]?']
    bag2: ['Where do I pack the [[item2]]?', 'Where will I find the [[item2]]?']
    bag3: ['Where do I pack the [[item3]]?', 'Where will I find the [[item3]]?']
    socks: ['How many pairs of socks?', number of socks]
    shirts: ['How many T-shirts should I bring?', how many tops]
    borrow: ['What do we need to borrow?', 'What is [[lender]] lending us?']
    lender: ['Who has the [[borrow]]?', 'Who are we borrowing from?']

- name: branch directory
  fields:
    city1: city
    city2: city
    city3: city
    street1: street
    street2: street
    street3: street
    manager1: person
    manager2: person
    manager3: person
    hours1: *hours
    hours2: *hours
    hours3: *hours
  text: |
    Our {{branches|offices}}

    ## [[city1]]
    Address: [[street1]]
    Manager: [[manager1]]
    Open: [[hours1]]

    ## [[city2]]
    Address: [[street2]]
    Manager: [[manager2]]
    Open: [[hours2]]

    ## [[city3]]
    Address: [[street3]]
    Manager: [[manager3]]
    Open: [[hours3]]
  questions:
    city1: ['Which branch does [[manager1]] run?', 'Which office is at [[street1]]?']
    city2: ['Which branch does [[manager2]] run?', 'Which office is at [[street2]]?']
    city3: ['Which branch does [[manager3]] run?', 'Which office is at [[street3]]?']
    street1: ['Where is the [[city1]] office?', '[[city1]] address']
    street2: ['Where is the [[city2]] office?', '[[city2]] address']
    street3: ['Where is the [[city3]] office?', '[[city3]] address']
    manager1: ['Who is in charge in [[city1]]?', 'Who runs the [[city1]] branch?']
    manager2: ['Who is in charge in [[city2]]?', 'Who runs the [[city2]] branch?']
    manager3: ['Who is in charge in [[city3]]?', 'Who runs the [[city3]] branch?']
    hours1: ['When is [[city1]] open?', '[[city1]] hours']
    hours2: ['When is [[city2]] open?', '[[city2]] hours']
    hours3: ['When is [[city3]] open?', '[[city3]] hours']

- name: business card
  fields:
    name: person
    role: job
    company: company
    mobile: phone
    office: phone
    fax: phone
    email: email
    site: domain
    street: street
  text: |
    [[name]]
    [[role]]{{, | at | · }}[[company]]
    [[street]], [[=city]]
    ~{{M|Mob|Mobile}}: [[mobile]]
    ~{{T|Tel|Office}}: [[office]]
    ~?{{F|Fax}}: [[fax]]
    ~[[email]]
    ~?{{Web|W}}: [[site]]
  questions:
    name: ['Whose card is it?', name]
    role: ['What does [[name]] do?', job title]
    company: ['Where does [[name]] work?', 'Which firm?']
    mobile: ['What''s the cell number?', 'Which number can I text?']
    office: ['What''s the landline?', work phone]
    fax: ['Where do I fax?', fax number]
    email: ['What is the email address?', e-mail]
    site: ['What''s the website?', 'Where can I find them online?']
    street: ['What street address is the office at?', 'Where do I post a letter?']

- name: market close
  fields:
    stock1: pattern ^^^^
    stock2: pattern ^^^^
    stock3: pattern ^^^^
    stock4: pattern ^^^^
    price1: float 5 600
    price2: float 5 600
    price3: float 5 600
    price4: float 5 600
    change1: *change
    change2: *change
    change3: *change
    change4: *change
  text: |
    {{Watchlist|Markets}}, [[=date]]
    {{Symbol|Ticker}}   {{Last|Close}}    {{Chg|Change}}
    [[stock1]]     [[price1]]   [[change1]]
    [[stock2]]     [[price2]]   [[change2]]
    [[stock3]]     [[price3]]   [[change3]]
    [[stock4]]     [[price4]]   [[change4]]
  questions:
    stock1: ['Which {{stock|ticker}} moved [[change1]]?', 'What closed at [[price1]]?']
    stock2: ['Which {{stock|ticker}} moved [[change2]]?', 'What closed at [[price2]]?']
    stock3: ['Which {{stock|ticker}} moved [[change3]]?', 'What closed at [[price3]]?']
    stock4: ['Which {{stock|ticker}} moved [[change4]]?', 'What closed at [[price4]]?']
    price1: ['What did [[stock1]] close at?', '[[stock1]] share price']
    price2: ['What did [[stock2]] close at?', '[[stock2]] share price']
    price3: ['What did [[stock3]] close at?', '[[stock3]] share price']
    price4: ['What did [[stock4]] close at?', '[[stock4]] share price']
    change1: ['How did [[stock1]] do today?', 'By how much did [[stock1]] move?']
    change2: ['How did [[stock2]] do today?', 'By how much did [[stock2]] move?']
    change3: ['How did [[stock3]] do today?', 'By how much did [[stock3]] move?']
    change4: ['How did [[stock4]] do today?', 'By how much did [[stock4]] move?']

- name: regression table
  fields:
    variable1: [Age, Income, Smoking, Education, Sleep, Exercise, BMI, Tenure]
    variable2: [Age, Income, Smoking, Education, Sleep, Exercise, BMI, Tenure]
    variable3: [Age, Income, Smoking, Education, Sleep, Exercise, BMI, Tenure]
    beta1: ['{{−|-|-|}}[[=float 0.1 6]]', '{{-|}}.[[=int 11 89]]']
    beta2: ['{{−|-|-|}}[[=float 0.1 6]]', '{{-|}}.[[=int 11 89]]']
    beta3: ['{{−|-|-|}}[[=float 0.1 6]]', '{{-|}}.[[=int 11 89]]']
    p1: ['{{<0.05|<0.001|<.01|>0.1|< 0.01}}', '.[[=pattern 0##]]']
    p2: ['{{<0.05|<0.001|<.01|>0.1|< 0.01}}', '.[[=pattern 0##]]']
    p3: ['{{<0.05|<0.001|<.01|>0.1|< 0.01}}', '.[[=pattern 0##]]']
    count: int 80 4000
    power: ['{{>|≥}}[[=int 80 95]]%']
  text: |
    Table [[=int 1 5]]. Model estimates (n = [[count]])
    | Predictor | {{β|Coefficient|Estimate}} | p |
    | --- | --- | --- |
    | [[variable1]] | [[beta1]] | [[p1]] |
    | [[variable2]] | [[beta2]] | [[p2]] |
    | [[variable3]] | [[beta3]] | [[p3]] |
    ?Power was [[power]].
  questions:
    variable1: ['Which predictor has a coefficient of [[beta1]]?', 'Which variable''s estimate is [[beta1]]?']
    variable2: ['Which predictor has a coefficient of [[beta2]]?', 'Which variable''s estimate is [[beta2]]?']
    variable3: ['Which predictor has a coefficient of [[beta3]]?', 'Which variable''s estimate is [[beta3]]?']
    beta1: ['What''s the coefficient for [[variable1]]?', 'How big is the effect of [[variable1]]?']
    beta2: ['What''s the coefficient for [[variable2]]?', 'How big is the effect of [[variable2]]?']
    beta3: ['What''s the coefficient for [[variable3]]?', 'How big is the effect of [[variable3]]?']
    p1: ['What is the p-value for [[variable1]]?', 'How significant is [[variable1]]?']
    p2: ['What is the p-value for [[variable2]]?', 'How significant is [[variable2]]?']
    p3: ['What is the p-value for [[variable3]]?', 'How significant is [[variable3]]?']
    count: ['How many people took part?', sample size]
    power: ['What was the statistical power?', power]

- name: ski report
  fields:
    currency: *currency
    top: ['{{-|−}}[[=int 10 25]] °C']
    base: ['{{-|−}}[[=int 1 9]] °C']
    top_snow: ['[[=int 120 300]] cm']
    base_snow: ['[[=int 10 90]] cm']
    top_wind: ['[[=int 30 40]]{{-|–}}[[=int 45 80]] km/h']
    lifts: ['[[=int 3 14]] of [[=int 15 30]]']
    last: time
    pass: *medium
  text: |
    {{Snow report|Mountain conditions}}
    Summit: [[top]], snow [[top_snow]], wind [[top_wind]]
    Village: [[base]], snow [[base_snow]], calm
    ~Lifts open :: [[lifts]]
    ~?Last lift :: [[last]]
    ~?Day pass :: [[pass]]
  questions:
    top: ['How cold is it at the top?', summit temperature]
    base: ['What''s the temperature at the bottom?', 'How cold is it in the village?']
    top_snow: ['How deep is the snow up top?', summit snow depth]
    base_snow: ['How much snow is there in the village?', snow depth at the bottom]
    top_wind: ['How windy is the summit?', wind at the top]
    lifts: ['How many lifts are running?', open lifts]
    last: ['When is the final ride up?', 'When do the lifts stop?']
    pass: ['How much is it to ski for a day?', ticket price]

- name: museum admission
  fields:
    currency: *currency
    adult: *small
    child: *small
    senior: *small
    student: *small
    family: *medium
    free: [under 3s, members, carers, local residents, teachers, veterans, under 5s, school groups]
    discount: ['[[=int 5 30]]%']
    last: time
  text: |
    {{Admission|Tickets|Entry prices}}
    ~Adult :: [[adult]]
    ~Child (6-16) :: [[child]]
    ~{{Senior|Over 65s}} :: [[senior]]
    ~?Student :: [[student]]
    ~Family (2+2) :: [[family]]
    Free for [[free]]. Last admission [[last]].
    ?[[discount]] off online.
  questions:
    adult: ['How much for a grown-up?', 'What does a normal ticket cost?']
    child: ['How much is it for {{kids|my 10-year-old}}?', child price]
    senior: ['What do pensioners pay?', 'How much for someone aged 70?']
    student: ['What does it cost with a university card?', student rate]
    family: ['How much for two adults and two children?', family ticket]
    free: ['Who doesn''t have to pay?', 'Who gets in for nothing?']
    discount: ['How much do I save by booking on the web?', online discount]
    last: ['What''s the latest I can go in?', last entry]

- name: garage estimate
  fields:
    currency: *currency
    job1: [brake pads, oil change, timing belt, wheel alignment, new battery, clutch cable, air filter, exhaust
        repair]
    job2: [brake pads, oil change, timing belt, wheel alignment, new battery, clutch cable, air filter, exhaust
        repair]
    job3: [brake pads, oil change, timing belt, wheel alignment, new battery, clutch cable, air filter, exhaust
        repair]
    parts1: *medium
    parts2: *medium
    parts3: *medium
    labour1: *medium
    labour2: *medium
    labour3: *medium
    plate: pattern ^^## ^^^
    miles: ['[[=int 20 140]],[[=pattern ###]] miles']
    valid: ['[[=int 2 30]] days', '[[=int 2 8]] weeks', '[[=int 2 18]] months']
  text: |
    ESTIMATE   Reg [[plate]]   Odometer [[miles]]
    {{Job|Work}}               Parts      Labour
    [[job1]]      [[parts1]]    [[labour1]]
    [[job2]]      [[parts2]]    [[labour2]]
    [[job3]]      [[parts3]]    [[labour3]]
    ?Valid for [[valid]].
  questions:
    parts1: ['How much are the parts for the [[job1]]?', '[[job1]] parts cost']
    parts2: ['How much are the parts for the [[job2]]?', '[[job2]] parts cost']
    parts3: ['How much are the parts for the [[job3]]?', '[[job3]] parts cost']
    labour1: ['What''s the labour charge for the [[job1]]?', 'How much is the work on the [[job1]], without parts?']
    labour2: ['What''s the labour charge for the [[job2]]?', 'How much is the work on the [[job2]], without parts?']
    labour3: ['What''s the labour charge for the [[job3]]?', 'How much is the work on the [[job3]], without parts?']
    plate: ['What''s the number plate?', registration]
    miles: ['How far has the car been driven?', mileage]
    valid: ['How long is the quote good for?', 'How long do I have to decide?']

- name: insurance schedule
  fields:
    currency: *currency
    policy: id
    holder: person
    start: date
    end: date
    premium: *medium
    building: ['[[currency]][[=int 200 900]],000']
    contents: ['[[currency]][[=int 20 90]],000']
    building_excess: *medium
    contents_excess: *medium
    excluded: [flood damage, wear and tear, frost damage, pet damage, subsidence, bicycle theft, mould, storm damage
        to fences]
  text: |
    Policy [[policy]] in the name of [[holder]]
    Period: [[start]] to [[end]]. Annual premium [[premium]].
    Section A - Buildings
    Limit :: [[building]]
    Excess :: [[building_excess]]
    Section B - Contents
    Limit :: [[contents]]
    Excess :: [[contents_excess]]
    ?{{Exclusions|Not included}} :: [[excluded]]
  questions:
    policy: ['What''s my policy number?', policy no]
    holder: ['Who is insured?', 'Whose policy is it?']
    start: ['When does cover begin?', start date]
    end: ['When does it run out?', expiry]
    premium: ['How much do I pay a year?', 'What does the insurance cost?']
    building: ['How much is the building covered for?', buildings limit]
    contents: ['How much are my belongings insured for?', contents limit]
    building_excess: ['What''s the excess on buildings?', buildings deductible]
    contents_excess: ['What is the deductible for contents?', contents excess]
    excluded: ['What isn''t covered?', 'What can''t I claim for?']

- name: concert ticket
  fields:
    currency: *currency
    act: ['The {{Paper|Velvet|Hollow|Electric}} {{Foxes|Lanterns|Tides|Pilots}}']
    support: person
    venue: ['[[=city]] {{Arena|Town Hall|Playhouse}}']
    date: date
    doors: ['[[=int 5 6]]:{{00|30}}{{pm| PM}}']
    start: ['[[=int 7 9]]:{{00|30}}{{pm| PM}}']
    row: pattern ^
    seat: int 1 120
    price: *medium
    fee: *small
  text: |
    [[act]]
    ?{{with support from|+ special guest}} [[support]]
    [[venue]] * [[date]]
    DOORS [[doors]]  SHOW [[start]]
    BLOCK [[=int 1 30]]  ROW [[row]]  SEAT [[seat]]
    [[price]] + [[fee]] booking fee
  questions:
    act: ['Who is headlining?', 'Who am I going to see?']
    support: ['Who is the opening act?', 'Who plays first?']
    venue: ['Where is the gig?', venue]
    date: ['What day is it on?', concert date]
    doors: ['When can I get in?', 'What time do doors open?']
    start: ['What time does it begin?', show time]
    row: ['Which row am I in?', row]
    seat: ['What''s my seat number?', 'Which seat?']
    price: ['How much was the ticket?', face value]
    fee: ['What was the booking fee?', 'How much extra did they add?']

- name: holiday itinerary
  fields:
    city1: city
    city2: city
    city3: city
    activity1: [walking tour, boat trip, wine tasting, cooking class, castle visit, bike ride, market tour, sunset
        hike]
    activity2: [walking tour, boat trip, wine tasting, cooking class, castle visit, bike ride, market tour, sunset
        hike]
    activity3: [walking tour, boat trip, wine tasting, cooking class, castle visit, bike ride, market tour, sunset
        hike]
    hotel1: ['{{Casa|Hotel|Villa}} [[=first_name]]']
    hotel2: ['{{Casa|Hotel|Villa}} [[=first_name]]']
    hotel3: ['{{Casa|Hotel|Villa}} [[=first_name]]']
    guide: person
  text: |
    Day 1 - [[city1]]. {{Morning|Afternoon}} [[activity1]]. Overnight at [[hotel1]].
    Day 2 - {{Train|Coach}} to [[city2]], then [[activity2]]. Stay: [[hotel2]].
    Day 3 - [[city3]]: [[activity3]], night at [[hotel3]].
    ?Your tour leader is [[guide]].
  questions:
    city1: ['Where are we on day 1?', 'Where do we {{do|go on}} the [[activity1]]?']
    city2: ['Where are we on day 2?', 'Where do we {{do|go on}} the [[activity2]]?']
    city3: ['Where are we on day 3?', 'Where do we {{do|go on}} the [[activity3]]?']
    activity1: ['What are we doing in [[city1]]?', 'What''s planned for day 1?']
    activity2: ['What are we doing in [[city2]]?', 'What''s planned for day 2?']
    activity3: ['What are we doing in [[city3]]?', 'What''s planned for day 3?']
    hotel1: ['Where do we sleep in [[city1]]?', 'Which hotel on day 1?']
    hotel2: ['Where do we sleep in [[city2]]?', 'Which hotel on day 2?']
    hotel3: ['Where do we sleep in [[city3]]?', 'Which hotel on day 3?']
    guide: ['Who is leading the trip?', guide]

- name: warehouse stock
  fields:
    item1: *goods
    item2: *goods
    item3: *goods
    count1: int 0 600
    count2: int 0 600
    count3: int 0 600
    bin1: pattern ^-##-#
    bin2: pattern ^-##-#
    bin3: pattern ^-##-#
    supplier1: ['[[=first_name]] {{Trading|Supplies|Ltd}}']
    supplier2: ['[[=first_name]] {{Trading|Supplies|Ltd}}']
    supplier3: ['[[=first_name]] {{Trading|Supplies|Ltd}}']
  text: |
    {{item,on_hand,bin,supplier|Product,Qty,Location,Vendor}}
    [[item1]],[[count1]],[[bin1]],[[supplier1]]
    [[item2]],[[count2]],[[bin2]],[[supplier2]]
    [[item3]],[[count3]],[[bin3]],[[supplier3]]
  questions:
    item1: ['What is kept in [[bin1]]?', 'Which product comes from [[supplier1]]?']
    item2: ['What is kept in [[bin2]]?', 'Which product comes from [[supplier2]]?']
    item3: ['What is kept in [[bin3]]?', 'Which product comes from [[supplier3]]?']
    count1: ['How many of the [[item1]] {{are left|do we have}}?', '[[item1]] stock level']
    count2: ['How many of the [[item2]] {{are left|do we have}}?', '[[item2]] stock level']
    count3: ['How many of the [[item3]] {{are left|do we have}}?', '[[item3]] stock level']
    bin1: ['Where is the [[item1]] stored?', '[[item1]] location']
    bin2: ['Where is the [[item2]] stored?', '[[item2]] location']
    bin3: ['Where is the [[item3]] stored?', '[[item3]] location']
    supplier1: ['Who do we buy the [[item1]] from?', '[[item1]] vendor']
    supplier2: ['Who do we buy the [[item2]] from?', '[[item2]] vendor']
    supplier3: ['Who do we buy the [[item3]] from?', '[[item3]] vendor']

- name: expense claim
  fields:
    currency: *currency
    claimant: person
    approver: person
    purpose: [client visit, trade fair, site inspection, training course, sales kickoff, supplier audit, board meeting,
      recruitment day]
    travel: *medium
    hotel: *medium
    meals: *small
    taxi: *small
    advance: ['-[[currency]][[=int 5 20]]0']
    total: *large
  text: |
    {{Expense claim|Reimbursement form}}: [[claimant]]
    Reason :: [[purpose]]
    ~Train :: [[travel]]
    ~Hotel :: [[hotel]]
    ~Meals :: [[meals]]
    ~?Taxi :: [[taxi]]
    Less advance :: [[advance]]
    To reimburse :: [[total]]
    ?Authorised :: [[approver]]
  questions:
    claimant: ['Who wants the money back?', 'Whose expenses are these?']
    approver: ['Who signed it off?', approver]
    purpose: ['What was the trip for?', 'Why did [[claimant]] travel?']
    travel: ['How much was the {{rail fare|train}}?', 'What did the rail ticket cost?']
    hotel: ['How much was spent on accommodation?', hotel cost]
    meals: ['How much went on food?', meals]
    taxi: ['What did the cab cost?', taxi fare]
    advance: ['What is the advance line?', 'What amount is shown for the advance?']
    total: ['How much will be paid back?', total claimed]

- name: loan offer
  fields:
    currency: *currency
    amount: ['[[currency]][[=int 5 60]],000']
    rate: ['[[=float 2 7]]%']
    later: ['[[=float 7 12]]%']
    fixed: ['[[=int 2 5]] years']
    term: ['[[=int 8 30]] years']
    monthly: *medium
    fee: *medium
    penalty: ['[[=int 1 5]]%']
    first: date
  text: |
    Key facts
    ~@@ Principal :: [[amount]]
    ~@@ Term :: [[term]]
    ~@@ Interest :: [[rate]] fixed for [[fixed]], then [[later]] variable
    ~@@ Monthly repayment :: [[monthly]], starting [[first]]
    ~?@@ Arrangement fee :: [[fee]]
    ~?@@ Early settlement :: [[penalty]] of the balance
  questions:
    amount: ['How much am I borrowing?', loan amount]
    rate: ['What interest do I pay at first?', fixed rate]
    later: ['What does the rate go up to afterwards?', variable rate]
    fixed: ['How long is the rate locked?', fixed period]
    term: ['How long until it''s paid off?', loan length]
    monthly: ['How much do I pay each month?', instalment]
    fee: ['What does it cost to set up?', arrangement fee]
    penalty: ['What''s the charge for paying it off early?', early repayment penalty]
    first: ['When do repayments start?', first payment date]

- name: laptop comparison
  fields:
    currency: *currency
    model1: ['{{Aero|Nova|Flex|Terra}} [[=int 12 17]]']
    model2: ['{{Aero|Nova|Flex|Terra}} [[=int 12 17]]']
    price1: *large
    price2: *large
    weight1: ['[[=float 0.9 2.6]] kg']
    weight2: ['[[=float 0.9 2.6]] kg']
    battery1: ['{{>|up to |}}[[=int 6 22]] hours']
    battery2: ['{{>|up to |}}[[=int 6 22]] hours']
    memory1: ['{{8|16|24|32|64}} GB']
    memory2: ['{{8|16|24|32|64}} GB']
    case1: [aluminium, magnesium alloy, carbon fibre, recycled plastic, polycarbonate, titanium, steel, glass fibre]
    case2: [aluminium, magnesium alloy, carbon fibre, recycled plastic, polycarbonate, titanium, steel, glass fibre]
  text: |
    {{Spec|Feature}}	[[model1]]	[[model2]]
    ~Price	[[price1]]	[[price2]]
    ~Weight	[[weight1]]	[[weight2]]
    ~Battery life	[[battery1]]	[[battery2]]
    ~RAM	[[memory1]]	[[memory2]]
    ~Chassis	[[case1]]	[[case2]]
  questions:
    model1: ['Which one weighs [[weight1]]?', 'Which laptop costs [[price1]]?']
    model2: ['Which one weighs [[weight2]]?', 'Which laptop costs [[price2]]?']
    price1: ['How much is the [[model1]]?', '[[model1]] price']
    price2: ['How much is the [[model2]]?', '[[model2]] price']
    weight1: ['How heavy is the [[model1]]?', 'What does the [[model1]] weigh?']
    weight2: ['How heavy is the [[model2]]?', 'What does the [[model2]] weigh?']
    battery1: ['How long does the [[model1]] last on a charge?', '[[model1]] battery']
    battery2: ['How long does the [[model2]] last on a charge?', '[[model2]] battery']
    memory1: ['How much memory does the [[model1]] have?', 'RAM in [[model1]]']
    memory2: ['How much memory does the [[model2]] have?', 'RAM in [[model2]]']
    case1: ['What is the [[model1]] made of?', '[[model1]] material']
    case2: ['What is the [[model2]] made of?', '[[model2]] material']

- name: clothing label
  fields:
    fabric: [organic cotton, merino wool, linen, viscose, recycled polyester, silk, hemp, nylon]
    share: ['[[=int 70 97]]%']
    lining: [acetate, satin, fleece, mesh, cupro, flannel, taffeta, jersey]
    wash: ['{{30|40|60}}{{°C| °C}}']
    ban: [tumble dry, bleach, iron, dry clean, wring, soak, use softener, steam]
    country: country
    size: [XS, XL, Medium, Large, UK 12, EU 40, XXL, Small]
    colour: color
  text: |
    Style [[=id]] / Size [[size]] / Col. [[colour]]
    Shell: [[share]] [[fabric]], remainder elastane
    ?Lining: [[lining]]
    ~Machine wash [[wash]]
    ~{{Do not|DO NOT}} [[ban]]
    ~?Made in [[country]]
  questions:
    fabric: ['What is it mostly made of?', main fabric]
    share: ['How much of it is [[fabric]]?', '[[fabric]] percentage']
    lining: ['What''s on the inside?', lining material]
    wash: ['How hot can I wash it?', wash temperature]
    ban: ['What must I not do?', 'What should be avoided?']
    country: ['Where was it made?', country of origin]
    size: ['What size is it?', size]
    colour: ['What colour is it?', shade]

- name: weekly meal plan
  fields:
    day1: *days
    day2: *days
    day3: *days
    day4: *days
    dish1: *dishes
    dish2: *dishes
    dish3: *dishes
    dish4: *dishes
    cook1: first_name
    cook2: first_name
    cook3: first_name
    cook4: first_name
  text: |
    {{dinners this week|Meal plan}}
    [[day1]] - [[dish1]] ([[cook1]])
    [[day2]] - [[dish2]] ([[cook2]])
    [[day3]] - [[dish3]] ([[cook3]])
    [[day4]] - [[dish4]] ([[cook4]])
  questions:
    day1: ['When are we having [[dish1]]?', 'Which night does [[cook1]] cook?']
    day2: ['When are we having [[dish2]]?', 'Which night does [[cook2]] cook?']
    day3: ['When are we having [[dish3]]?', 'Which night does [[cook3]] cook?']
    day4: ['When are we having [[dish4]]?', 'Which night does [[cook4]] cook?']
    dish1: ['What''s for dinner on [[day1]]?', 'What is [[cook1]] making?']
    dish2: ['What''s for dinner on [[day2]]?', 'What is [[cook2]] making?']
    dish3: ['What''s for dinner on [[day3]]?', 'What is [[cook3]] making?']
    dish4: ['What''s for dinner on [[day4]]?', 'What is [[cook4]] making?']
    cook1: ['Who''s cooking on [[day1]]?', 'Who makes the [[dish1]]?']
    cook2: ['Who''s cooking on [[day2]]?', 'Who makes the [[dish2]]?']
    cook3: ['Who''s cooking on [[day3]]?', 'Who makes the [[dish3]]?']
    cook4: ['Who''s cooking on [[day4]]?', 'Who makes the [[dish4]]?']

- name: stew recipe
  fields:
    prep: *minutes
    fry: ['[[=int 2 9]] minutes']
    simmer: *minutes
    main: [chickpeas, diced beef, red lentils, chicken thighs, butter beans, pork shoulder, squash, white fish]
    amount: ['[[=int 3 9]]00 g']
    stock: ['[[=int 2 9]]50 ml']
    spice: [cumin, smoked paprika, turmeric, garam masala, coriander seed, chilli flakes, allspice, caraway]
    side: [crusty bread, rice, couscous, mashed potato, flatbread, polenta, noodles, green salad]
    keeps: ['[[=int 2 6]] months']
    freeze: ['-{{18|20}} °C']
  text: |
    Prep [[prep]]
    You need: 1 onion, [[amount]] [[main]], [[stock]] stock, 2 tsp [[spice]].
    1. Soften the onion in oil for [[fry]].
    2. Add the rest and simmer for [[simmer]].
    ?3. Serve with [[side]].
    ?Keeps [[keeps]] at [[freeze]].
  questions:
    prep: ['How long does it take to get ready before cooking?', prep time]
    fry: ['How long do I fry the onion?', 'How long does the onion need?']
    simmer: ['How long does it simmer?', 'How long do I leave it on low heat?']
    amount: ['How much [[main]]?', 'What weight of [[main]] do I buy?']
    stock: ['How much liquid do I add?', amount of stock]
    spice: ['Which spice is used?', 'What is it seasoned with?']
    side: ['What do I eat it with?', 'What goes on the side?']
    keeps: ['How long can I freeze it?', 'How long does it last frozen?']
    freeze: ['How cold should the freezer be?', storage temperature]

- name: bus timetable
  fields:
    currency: *currency
    stop1: [High Street, Hospital, Market Square, University, Ferry Terminal, Retail Park, Old Bridge, Town Hall]
    stop2: [High Street, Hospital, Market Square, University, Ferry Terminal, Retail Park, Old Bridge, Town Hall]
    stop3: [High Street, Hospital, Market Square, University, Ferry Terminal, Retail Park, Old Bridge, Town Hall]
    first1: ['06:[[=int 10 25]]']
    first2: ['06:[[=int 30 55]]']
    first3: ['07:[[=int 10 25]]']
    last1: ['22:[[=int 10 25]]']
    last2: ['22:[[=int 30 55]]']
    last3: ['23:[[=int 10 25]]']
    route: ['[[=int 1 99]]{{|A|X}}']
    gap: ['every [[=int 5 40]] minutes']
    fare: *small
  text: |
    {{Route|Service}} [[route]]
    Stop            First    Last
    [[stop1]]     [[first1]]    [[last1]]
    [[stop2]]     [[first2]]    [[last2]]
    [[stop3]]     [[first3]]    [[last3]]
    ~?Buses run [[gap]].
    ~?Single [[fare]]
  questions:
    first1: ['When does the first bus leave [[stop1]]?', 'earliest bus from [[stop1]]']
    first2: ['What time is the first bus at [[stop2]]?', 'earliest from [[stop2]]']
    first3: ['When does the first bus reach [[stop3]]?', 'first bus [[stop3]]']
    last1: ['When''s the last bus from [[stop1]]?', 'How late can I leave [[stop1]]?']
    last2: ['What time does the final bus call at [[stop2]]?', 'last bus [[stop2]]']
    last3: ['When does the last one get to [[stop3]]?', 'latest bus at [[stop3]]']
    route: ['Which bus is this?', route number]
    gap: ['How often do they run?', frequency]
    fare: ['How much is a ride?', fare]

- name: order status export
  fields:
    currency: *currency
    order1: id
    order2: id
    order3: id
    customer1: person
    customer2: person
    customer3: person
    status1: &status [In transit, Delivered, On hold, Cancelled, Awaiting payment, Back-ordered, Packed, Returned
        to sender]
    status2: *status
    status3: *status
    value1: *medium
    value2: *medium
    value3: *medium
  text: |
    | Order | Customer | {{Total|Value}} | {{Status|State}} |
    |-------|------|------|------|
    | [[order1]] | [[customer1]] | [[value1]] | [[status1]] |
    | [[order2]] | [[customer2]] | [[value2]] | [[status2]] |
    | [[order3]] | [[customer3]] | [[value3]] | [[status3]] |
  questions:
    order1: ['Which order is [[customer1]]''s?', 'What''s the order number for [[customer1]]?']
    order2: ['Which order is [[customer2]]''s?', 'What''s the order number for [[customer2]]?']
    order3: ['Which order is [[customer3]]''s?', 'What''s the order number for [[customer3]]?']
    customer1: ['Who placed [[order1]]?', 'Whose order is worth [[value1]]?']
    customer2: ['Who placed [[order2]]?', 'Whose order is worth [[value2]]?']
    customer3: ['Who placed [[order3]]?', 'Whose order is worth [[value3]]?']
    status1: ['What''s happening with [[order1]]?', 'status of [[customer1]]''s order']
    status2: ['What''s happening with [[order2]]?', 'status of [[customer2]]''s order']
    status3: ['What''s happening with [[order3]]?', 'status of [[customer3]]''s order']
    value1: ['How much did [[customer1]] spend?', 'What is [[order1]] worth?']
    value2: ['How much did [[customer2]] spend?', 'What is [[order2]] worth?']
    value3: ['How much did [[customer3]] spend?', 'What is [[order3]] worth?']

- name: budget variance
  fields:
    currency: *currency
    team1: *departments
    team2: *departments
    team3: *departments
    plan1: *large
    plan2: *large
    plan3: *large
    actual1: *large
    actual2: *large
    actual3: *large
    variance1: ['{{-|−|+}}[[currency]][[=int 20 900]]']
    variance2: ['{{-|−|+}}[[currency]][[=int 20 900]]']
    variance3: ['{{-|−|+}}[[currency]][[=int 20 900]]']
  text: |
    [[=month]] {{budget review|cost report}}
    [[team1]]: {{budget|planned}} [[plan1]], {{actual|spent}} [[actual1]], variance [[variance1]]
    [[team2]]: {{budget|planned}} [[plan2]], {{actual|spent}} [[actual2]], variance [[variance2]]
    [[team3]]: {{budget|planned}} [[plan3]], {{actual|spent}} [[actual3]], variance [[variance3]]
  questions:
    team1: ['Which department spent [[actual1]]?', 'Who has a variance of [[variance1]]?']
    team2: ['Which department spent [[actual2]]?', 'Who has a variance of [[variance2]]?']
    team3: ['Which department spent [[actual3]]?', 'Who has a variance of [[variance3]]?']
    plan1: ['How much was [[team1]] allowed to spend?', '[[team1]] budget']
    plan2: ['How much was [[team2]] allowed to spend?', '[[team2]] budget']
    plan3: ['How much was [[team3]] allowed to spend?', '[[team3]] budget']
    actual1: ['How much did [[team1]] really spend?', '[[team1]] actuals']
    actual2: ['How much did [[team2]] really spend?', '[[team2]] actuals']
    actual3: ['How much did [[team3]] really spend?', '[[team3]] actuals']
    variance1: ['How far off plan was [[team1]]?', '[[team1]] variance']
    variance2: ['How far off plan was [[team2]]?', '[[team2]] variance']
    variance3: ['How far off plan was [[team3]]?', '[[team3]] variance']

- name: vaccination record
  fields:
    pet: [Biscuit, Luna, Pepper, Milo, Olive, Ziggy, Hazel, Otto]
    breed: [Border collie, beagle, Labrador, whippet, poodle, Dachshund, cocker spaniel, boxer]
    owner: person
    chip: 'pattern ############'
    vaccine1: [Rabies, Parvovirus, Distemper, Kennel cough, Leptospirosis, Hepatitis, Lyme, Influenza]
    vaccine2: [Rabies, Parvovirus, Distemper, Kennel cough, Leptospirosis, Hepatitis, Lyme, Influenza]
    given1: date
    given2: date
    due1: date
    due2: date
  text: |
    [[pet]] ([[breed]]), owner [[owner]]
    ?Microchip [[chip]]
    Vaccine	Given	{{Next due|Due again}}
    [[vaccine1]]	[[given1]]	[[due1]]
    [[vaccine2]]	[[given2]]	[[due2]]
  questions:
    pet: ['What''s the dog called?', pet name]
    breed: ['What kind of dog is it?', breed]
    owner: ['Who does [[pet]] belong to?', owner]
    chip: ['What''s the microchip number?', chip id]
    given1: ['When did [[pet]] have the [[vaccine1]] shot?', 'When was [[vaccine1]] last done?']
    given2: ['When did [[pet]] have the [[vaccine2]] shot?', 'When was [[vaccine2]] last done?']
    due1: ['When is the next [[vaccine1]] jab?', '[[vaccine1]] booster date']
    due2: ['When is the next [[vaccine2]] jab?', '[[vaccine2]] booster date']

- name: transfer confirmation
  fields:
    currency: *currency
    amount: *large
    payer: person
    payee: company
    source: pattern ****####
    target: 'pattern ^^## #### #### ####'
    purpose: *services
    fee: *small
    arrival: ['[[=int 1 2]]{{-| to }}[[=int 3 5]] {{working|business}} days']
  text: |
    {{Payment sent|Transfer complete}}: [[amount]]
    From
      Name :: [[payer]]
      Account :: [[source]]
    To
      Name :: [[payee]]
      Account :: [[target]]
    ~?{{Reference|Memo}} :: [[purpose]]
    ~?Fee :: [[fee]]
    ~Arrives in [[arrival]]
  questions:
    amount: ['How much was sent?', transfer amount]
    payer: ['Who sent the money?', 'Who paid?']
    payee: ['Who got the money?', 'Who was paid?']
    source: ['Which account did it come out of?', sender's account]
    target: ['Which account did it go into?', recipient's account number]
    purpose: ['What was the payment for?', 'What''s the memo?']
    fee: ['What did the bank charge?', fee]
    arrival: ['How long will it take?', 'How soon will it clear?']

- name: inspection measurements
  fields:
    sensor1: ['Freezer [[=int 1 9]]', 'Cold room [[=pattern ^]]', 'Van [[=int 1 20]]', 'Display case [[=int 1 5]]']
    sensor2: ['Freezer [[=int 1 9]]', 'Cold room [[=pattern ^]]', 'Van [[=int 1 20]]', 'Display case [[=int 1 5]]']
    sensor3: ['Freezer [[=int 1 9]]', 'Cold room [[=pattern ^]]', 'Van [[=int 1 20]]', 'Display case [[=int 1 5]]']
    reading1: ['{{-|−}}[[=float 1 30]] °C']
    reading2: ['{{-|−}}[[=float 1 30]] °C']
    reading3: ['{{-|−}}[[=float 1 30]] °C']
    limit1: ['{{<|≤|< }}-[[=int 5 20]] °C', '-[[=int 21 30]] to -[[=int 10 20]] °C']
    limit2: ['{{<|≤|< }}-[[=int 5 20]] °C', '-[[=int 21 30]] to -[[=int 10 20]] °C']
    limit3: ['{{<|≤|< }}-[[=int 5 20]] °C', '-[[=int 21 30]] to -[[=int 10 20]] °C']
    checker1: first_name
    checker2: first_name
    checker3: first_name
  text: |
    Temperature log [[=date]]
    Unit  /  {{Reading|Measured}}  /  {{Target|Required}}  /  Checked by
    [[sensor1]]  /  [[reading1]]  /  [[limit1]]  /  [[checker1]]
    [[sensor2]]  /  [[reading2]]  /  [[limit2]]  /  [[checker2]]
    [[sensor3]]  /  [[reading3]]  /  [[limit3]]  /  [[checker3]]
  questions:
    sensor1: ['Which unit read [[reading1]]?', 'What did [[checker1]] check?']
    sensor2: ['Which unit read [[reading2]]?', 'What did [[checker2]] check?']
    sensor3: ['Which unit read [[reading3]]?', 'What did [[checker3]] check?']
    reading1: ['How cold was [[sensor1]]?', '[[sensor1]] reading']
    reading2: ['How cold was [[sensor2]]?', '[[sensor2]] reading']
    reading3: ['How cold was [[sensor3]]?', '[[sensor3]] reading']
    limit1: ['What should [[sensor1]] be kept at?', 'target for [[sensor1]]']
    limit2: ['What should [[sensor2]] be kept at?', 'target for [[sensor2]]']
    limit3: ['What should [[sensor3]] be kept at?', 'target for [[sensor3]]']
    checker1: ['Who checked [[sensor1]]?', 'Who took the [[reading1]] reading?']
    checker2: ['Who checked [[sensor2]]?', 'Who took the [[reading2]] reading?']
    checker3: ['Who checked [[sensor3]]?', 'Who took the [[reading3]] reading?']
