- name: rescheduling email
  fields:
    person1: person
    email1: email
    person2: person
    person3: person
    date1: date
    reason: &reason_values ['a {{rail|bus|airline}} strike', '{{heavy snow|flooding|high winds|bad weather}}', 'a {{power cut|burst pipe|gas leak|system outage}}', '{{staff shortages|staff illness|budget cuts}}',
      'a {{scheduling conflict|double booking}}', '{{urgent|unplanned|ongoing}} {{repairs|building work|maintenance}}', 'a {{safety|fire}} inspection', 'a problem with {{the permit|our supplier|the insurance}}']
    topic: &topic_values ['the {{office move|website redesign|annual audit|spring campaign}}', '{{data retention|fire safety|pricing|recruitment}}', 'the {{CRM|payroll|cloud}} migration', '{{volunteer|staff}}
        training', 'the new {{travel|leave|parking}} policy', '{{customer churn|energy costs|accessibility}}', 'the {{warehouse|library|clinic}} expansion', supplier contracts]
    date2: date
    date3: date
    time: time
    room: &room_values ['Room [[=int 1 420]]', 'the {{main|small|east|old}} {{hall|boardroom|library|canteen}}', '{{Conference Room|Studio|Building}} [[=pattern ^]]', 'the [[=city]] office', 'the {{Maple|Orion|Harbour|Willow|Atlas}}
        {{room|suite}}']
    item: &item_values ['{{a laptop|a notebook|a torch}}', '{{photo ID|proof of address}}', '{{a packed lunch|a water bottle}}', '{{walking boots|a raincoat|warm clothes}}', '{{folding chairs|paper plates|napkins}}',
      '{{an extension lead|a speaker}}', '{{snacks|lemonade|a salad}}', '{{sunscreen|a towel|gloves}}']
  text: |
    ~From: [[person1]] <[[email1]]>
    ~To: [[person2]]
    ~?Cc: [[person3]]
    ~{{Date|Sent}}: [[date1]]
    Subject: {{Change of plan|New date|Rescheduled}}

    {{Hi|Hello|Good morning}},

    {{Because of|Owing to}} [[reason]] our meeting on [[topic]] {{has moved|is being pushed}} from [[date2]] to [[date3]]. We {{start|kick off}} at [[time]] in [[room]].
    ?Please bring [[item]].
  questions:
    person1: ['Who {{sent|wrote}} this{{| message}}?', 'Who is {{this|the message}} from?', '{{sender|Who is the author?}}']
    person2: ['Who is {{this|the message}} {{addressed to|for}}?', 'Who {{received|got}} this?', '{{recipient|Who was it sent to?}}']
    person3: ['Who {{was copied|is in cc}}?', 'Who else got a copy?']
    date1: ['When was {{this|the email}} {{sent|written}}?', email date]
    date2: ['When was the meeting {{originally|first}} planned?', 'What was the old date?']
    date3: ['{{When|What day}} is the meeting{{| now}}?', new date]
    reason: ['Why {{was it rescheduled|did the date change}}?', 'What caused the delay?']
    topic: ['What is the meeting about?', 'What will be discussed?']
    room: ['Where {{do we meet|is it held}}?', venue]
    item: ['What should I take along?', 'What do I need to have with me?']

- name: quote email with signature
  fields:
    person1: person
    count: int 2 60
    total1: money 1000 90000
    total2: money 1000 90000
    amount: money 8 900
    duration: &duration_values ['[[=int 2 30]] days', '[[=int 2 8]] weeks', '{{two|three|six}} {{weeks|months|days}}', '[[=int 2 10]] {{working|business}} days', '[[=int 2 18]] months']
    date: date
    person2: person
    job: job
    company: company
    phone: phone
  text: |
    {{Dear|Hi}} [[person1]],

    Thanks for your {{call|enquiry}}. We can supply [[count]] units for [[total1]], {{down from|rather than the list price of}} [[total2]]. Shipping adds [[amount]].
    ?Delivery takes [[duration]] from the order.
    The offer {{stands|is good}} until [[date]].

    {{Kind regards|Best|Sincerely}},
    [[person2]]
    [[job]]{{, | at | - }}[[company]]
    ?{{Tel|M|Direct}}: [[phone]]
  questions:
    person1: ['Who is {{this|the message}} {{addressed to|for}}?', 'Who {{received|got}} this?', '{{recipient|Who was it sent to?}}']
    person2: ['Who {{sent|wrote}} this{{| message}}?', 'Who is {{this|the message}} from?', '{{sender|Who is the author?}}']
    total1: ['What is the {{quoted|discounted}} price?', 'How much are they asking now?']
    total2: ['What was the price before the discount?', list price]
    amount: ['How much is {{postage|delivery}}?', 'What does transport cost?']
    duration: ['What is the lead time?', 'How long until the goods arrive?']
    date: ['When does the quote expire?', 'What is the deadline to accept?']
    job: ['What is [[person2]]''s {{job|role}}?', 'What is the sender''s position?']
    company: ['Where does [[person2]] work?', 'Which company is the supplier?']
    phone: ['What number can I call?', phone]

- name: reply with quoted text
  fields:
    weekday1: weekday
    city: city
    weekday2: weekday
    time2: time
    task1: &task_values ['{{update|review|draft|circulate|finalise}} the {{budget|risk register|onboarding guide|press release|rota|contract|price list}}', '{{book|confirm|cancel}} the {{venue|caterer|flights|photographer|minibus}}',
      '{{call|chase|email}} the {{supplier|landlord|auditors|insurer|council}}', 'order {{new badges|more toner|spare cables|the banners}}', 'get {{three|two}} quotes for {{the roof|cleaning|printing}}',
      '{{fix|test|redesign}} the {{login page|signup form|export script}}', 'renew the {{licence|domain|permit}}', 'prepare the {{slides|demo|sales forecast}}', 'collect {{feedback from users|the receipts}}',
      'archive the old {{invoices|records}}']
    file: file
    first_name1: first_name
    date: date
    person: person
    topic: *topic_values
    time1: time
    task2: *task_values
  text: |
    {{Sorry|Afraid}} [[weekday1]] {{is no good|doesn't work}}, I'm in [[city]] that day. {{Let's do|Make it}} [[weekday2]] at [[time2]]. I'll [[task1]] beforehand.
    ?I've attached [[file]].

    [[first_name1]]

    On [[date]], [[person]] wrote:
    > Could we talk about [[topic]] on [[weekday1]] at [[time1]]?
    > I still have to [[task2]].
  questions:
    first_name1: ['Who {{replied|answered}}?', 'Who can''t make [[weekday1]]?']
    person: ['Who {{asked for the meeting|wrote the original message}}?', 'Who is being replied to?']
    weekday2: ['Which day does [[first_name1]] {{suggest|prefer}}?', 'What day is offered instead?']
    time1: ['What time did [[person]] propose?', 'What time was first suggested?']
    time2: ['What time does [[first_name1]] propose?', 'What is the new time?']
    city: ['Where will [[first_name1]] be on [[weekday1]]?', 'Which city is [[first_name1]] visiting?']
    task1: ['What will [[first_name1]] do first?', 'What does [[first_name1]] promise to do?']
    task2: ['What does [[person]] need to do?', 'What is left on [[person]]''s list?']
    file: ['Which file was sent?', attachment name]

- name: forwarded invoice email
  fields: {first_name: first_name, weekday: weekday, id1: id, person1: person, person2: person, company: company, date1: date, id2: id, total: money 1000 90000, date2: date, amount: money 8 900}
  text: |
    [[first_name]], {{can you|please}} pay this by [[weekday]]? Charge it to cost centre [[id1]]. {{Thanks|Cheers}}, [[person1]]

    {{---------- Forwarded message ---------|Begin forwarded message:}}
    From: [[person2]] ([[company]])
    Date: [[date1]]
    Subject: Invoice [[id2]]

    Our records show [[total]] outstanding since [[date2]].
    ?A late fee of [[amount]] will be added next month.
  questions:
    first_name: ['Who {{has to|is asked to}} make the payment?', 'Who was this forwarded to?']
    person1: ['Who forwarded the email?', 'Who passed this on?']
    person2: ['Who sent the original {{email|reminder}}?', 'Who is the contact at [[company]]?']
    id1: ['Which cost centre {{applies|should be used}}?', cost centre]
    id2: ['What is the {{invoice|bill}} number?', 'Which invoice is unpaid?']
    total: ['How much {{is owed|do we owe}}?', amount due]
    amount: ['What is the penalty?', 'How much extra for paying late?']
    date1: ['When did [[person2]] write?', 'When was the reminder sent?']
    company: ['Who is the {{vendor|creditor}}?', 'Which firm wants money?']

- name: out of office reply
  fields:
    person1: person
    date1: date
    date2: date
    topic1: *topic_values
    person2: person
    email1: email
    person3: person
    email2: email
    topic2: *topic_values
    phone: phone
  text: |
    {{Automatic reply|Out of office}}: [[person1]]

    I am {{away|on leave|travelling}} from [[date1]] and {{back at my desk|will return}} on [[date2]].
    ~For {{questions on|anything about}} [[topic1]], {{contact|try}} [[person2]] at [[email1]].
    ~[[person3]] ([[email2]]) {{is covering|looks after}} [[topic2]].
    ~?If it {{cannot wait|is an emergency}}, ring [[phone]].
  questions:
    person1: ['Who is {{absent|on holiday}}?', 'Whose auto-reply is this?']
    date1: ['When does the absence {{begin|start}}?', first day off]
    date2: ['When is [[person1]] {{back|working again}}?', return date]
    person2: ['Who {{handles|can help with}} [[topic1]]?', 'Who do I ask about [[topic1]]?']
    person3: ['Who is taking care of [[topic2]]?', 'Who do I ask about [[topic2]]?']
    email1: ['What is [[person2]]''s email?', 'How do I reach [[person2]]?']
    email2: ['What is [[person3]]''s address?', 'Where do I write about [[topic2]]?']
    phone: ['What number is for urgent matters?', emergency phone]
    topic2: ['What is [[person3]] responsible for?', 'What does [[person3]] deal with?']

- name: helpdesk ticket thread
  fields:
    id: id
    person1: person
    person2: person
    date1: date
    issue: &issue_values ['{{login|checkout|search|upload}} {{timeouts|failures|errors}}', 'duplicate {{invoices|notifications|charges}}', 'missing {{attachments|order history|thumbnails}}', 'slow {{page loads|report
        exports}}', 'a blank {{dashboard|settings screen}}', 'dropped {{calls|VPN connections}}', 'incorrect {{tax totals|timestamps}}', 'broken {{password reset links|calendar sync}}']
    version1: version
    date2: date
    cause: &cause_values ['an expired {{certificate|API key|token}}', 'a full {{disk|queue}}', 'a {{misconfigured|faulty}} {{firewall|proxy|load balancer}}', a memory leak, 'a missing {{index|permission}}', 'a
        typo in the {{config file|DNS record}}', a corrupted cache, 'an outdated {{driver|plugin}}']
    person3: person
    date3: date
    fix: &fix_values ['{{restarting|reinstalling|upgrading}} the {{service|client|agent}}', 'rolling back the {{release|last change}}', 'clearing the {{cache|job queue}}', rotating the credentials, 'switching
        to the backup {{server|line}}', 'raising the {{memory|connection}} limit', restoring a snapshot, 'applying {{a hotfix|the vendor patch}}']
  text: |
    {{Ticket|Case|Request}} [[id]]
    ~{{Requester|Opened by}} :: [[person1]]
    ~{{Assignee|Agent}} :: [[person2]]
    ~Created :: [[date1]]
    Users {{report|are seeing}} [[issue]] since the upgrade to [[version1]].

    Comment, [[date2]]: {{Traced it to|This comes from}} [[cause]]. Escalating to [[person3]].
    ?Comment, [[date3]]: Closed. {{Solved|Sorted}} by [[fix]].
  questions:
    id: ['What is the {{ticket|reference}} number?', ticket id]
    person1: ['Who {{raised|reported|filed}} this?', 'Who asked for help?']
    person2: ['Who {{was the ticket assigned to|is the agent}}?', assignee]
    person3: ['Who was it escalated to?', 'Who was it passed up to?']
    issue: ['What is the {{problem|issue}}?', 'What are people complaining about?']
    cause: ['What {{caused it|was the root cause}}?', 'Why did it happen?']
    fix: ['How was it {{fixed|resolved}}?', 'What was the solution?']
    date1: ['When was the ticket {{opened|logged}}?', creation date]
    date3: ['When was it {{closed|resolved}}?', closing date]
    version1: ['Which {{version|release}} is affected?', version]

- name: incident channel log
  fields:
    username1: username
    issue: *issue_values
    time1: time
    username2: username
    count: int 2 60
    cause1: *cause_values
    username3: username
    cause2: *cause_values
    fix: *fix_values
    username4: username
    weekday: weekday
  text: |
    #{{incidents|ops|on-call}}
    [[username1]] [09:0[[=int 1 9]]] {{anyone else seeing|getting reports of}} [[issue]]? started at [[time1]]
    [[username2]] [09:1[[=int 1 9]]] yep, [[count]] customers so far. i thought it was [[cause1]]
    [[username3]] [09:3[[=int 1 9]]] {{nope|no}}, it's [[cause2]]. [[fix]] now
    [[username3]] [09:5[[=int 1 9]]] {{all green|that did it}}
    ?[[username4]] [10:0[[=int 1 9]]] i'll write the postmortem by [[weekday]]
  questions:
    username1: ['Who {{first noticed|raised}} the problem?', 'Who reported it first?']
    username3: ['Who {{fixed it|found the cause}}?', 'Who resolved the incident?']
    username4: ['Who is doing the {{write-up|postmortem}}?', postmortem owner]
    issue: ['What {{went wrong|were the symptoms}}?', 'What is the incident about?']
    cause2: ['What was the {{real |actual |}}cause?', 'Why did it break?']
    cause1: ['What did [[username2]] suspect?', 'What was the wrong guess?']
    fix: ['How was it fixed?', 'What solved it?']
    count: ['How many {{clients|users}} were {{hit|affected}}?', number affected]
    time1: ['When did the trouble begin?', start time]
    weekday: ['When is the postmortem due?', 'When will the write-up be ready?']

- name: group chat about a picnic
  fields:
    date: date
    first_name1: first_name
    weekday: weekday
    time1: time
    first_name2: first_name
    time2: time
    item1: *item_values
    first_name3: first_name
    item2: *item_values
    first_name4: first_name
    city: city
    first_name5: first_name
  text: |
    [[[date]], 18:02] [[first_name1]]: picnic on [[weekday]]? {{say|maybe}} [[time1]]
    [[[date]], 18:04] [[first_name2]]: can we do [[time2]] instead, I'm working. I'll bring [[item1]]
    [[[date]], 18:05] [[first_name1]]: {{sure|ok}}, [[!time2]] it is
    ~[[[date]], 18:09] [[first_name3]]: {{got|I can take}} [[item2]] 👍
    ~[[[date]], 18:09] [[first_name4]]: {{can't come sorry|count me out}}, I'm in [[city]]
    ~?[[[date]], 18:09] [[first_name5]]: I can drive, room for [[=int 2 4]]
  questions:
    first_name1: ['Whose idea was the picnic?', 'Who {{suggested|is organising}} it?']
    time2: ['What time {{did they agree on|is the picnic}}?', final time]
    time1: ['What time was first proposed?', 'What was the original time?']
    item1: ['What is [[first_name2]] bringing?', 'What will [[first_name2]] contribute?']
    first_name3: ['Who is bringing [[item2]]?', 'Who takes care of [[item2]]?']
    first_name4: ['Who {{won''t be there|declined}}?', 'Who is missing the picnic?']
    city: ['Where is [[first_name4]]?', 'Where will [[first_name4]] be?']
    first_name5: ['Who {{offers a lift|has a car}}?', 'Who''s driving?']
    weekday: ['Which day of the week is the picnic?', 'What weekday are they meeting?']

- name: committee minutes
  fields:
    date1: date
    room: *room_values
    person1: person
    person2: person
    person3: person
    person4: person
    person5: person
    total1: money 1000 90000
    total2: money 1000 90000
    decision1: &decision_values ['{{postpone|cancel|shorten}} the {{pilot|launch|survey}}', 'hire {{a contractor|two interns|a part-time bookkeeper}}', '{{freeze|raise|lower}} {{membership fees|prices}}', 'switch
        to {{monthly billing|a new supplier}}', 'close {{on Mondays|the old site}}', 'extend the {{lease|trial}}', 'buy a {{second van|new boiler}}', 'outsource {{payroll|the cleaning}}']
    decision2: *decision_values
    date2: date
  text: |
    {{Minutes|MINUTES}} of the {{committee|board|trustees}} meeting, [[date1]], held in [[room]]
    Present: [[person1]] (chair), [[person2]] (minutes), [[person3]], [[person4]]
    ?Apologies: [[person5]]

    @@ The treasurer, [[!person3]], reported a balance of [[total1]] after spending [[total2]].
    @@ It was {{agreed|resolved}} to [[decision1]]. A proposal to [[decision2]] {{was rejected|did not pass}}.
    ?@@ Next meeting: [[date2]]
  questions:
    person1: ['Who {{chaired|led|ran}} the meeting?', chairperson]
    person2: ['Who {{took the notes|was the secretary}}?', 'Who wrote this up?']
    person3: ['Who {{is the treasurer|presented the finances}}?', 'Who looks after the money?']
    person5: ['Who {{was absent|couldn''t attend}}?', 'Who missed the meeting?']
    decision1: ['What {{was decided|did they approve}}?', decision]
    decision2: ['What was {{turned down|voted down}}?', 'Which idea failed?']
    total1: ['How much money is left?', balance]
    total2: ['How much was spent?', 'What were the outgoings?']
    date1: ['When {{was the meeting|did they meet}}?', meeting date]
    date2: ['When do they meet again?', 'When is the next one?']

- name: action item list
  fields:
    topic: *topic_values
    first_name1: first_name
    task1: *task_values
    date1: date
    first_name2: first_name
    task2: *task_values
    date2: date
    first_name3: first_name
    task3: *task_values
    date3: date
    total: money 1000 90000
  text: |
    {{Notes|Recap}} from the {{sync|call|review}} on [[topic]]
    {{Action items|Actions|Next steps}}:
    ~@@ [[first_name1]] to [[task1]] by [[date1]]
    ~@@ [[first_name2]] {{will|to}} [[task2]] (due [[date2]])
    ~@@ [[first_name3]]: [[task3]], {{deadline|no later than}} [[date3]]
    ?Budget {{approved|signed off}}: [[total]]
  questions:
    first_name1: ['Who {{will|has to|is going to}} [[task1]]?', 'Whose job is it to [[task1]]?']
    first_name2: ['Who {{should|needs to}} [[task2]]?', 'Who was asked to [[task2]]?']
    task1: ['What {{will|must}} [[first_name1]] do?', '[[first_name1]]''s task']
    task3: ['What is [[first_name3]] {{doing|responsible for}}?', 'What was assigned to [[first_name3]]?']
    task2: ['What is due on [[date2]]?', 'What is [[first_name2]]''s action?']
    date1: ['When is [[first_name1]]''s task due?', 'What is the deadline to [[task1]]?']
    date2: ['By when must [[first_name2]] finish?', 'When do we have to [[task2]]?']
    date3: ['When is [[first_name3]]''s item due?', 'deadline for [[first_name3]]']
    total: ['How much can be spent?', budget]
    topic: ['What was the meeting about?', topic]

- name: workshop agenda
  fields:
    date: date
    room1: *room_values
    person1: person
    topic1: *topic_values
    person2: person
    short_duration1: &short_duration_values ['[[=int 5 55]] {{minutes|min}}', '[[=int 2 6]] hours', half an hour, '{{ten|twenty|forty}} minutes']
    person3: person
    topic2: *topic_values
    short_duration2: *short_duration_values
    room2: *room_values
    time: time
  text: |
    {{AGENDA|Programme|Schedule}} - [[date]]
    {{Venue|Where}} :: [[room1]]
    09:[[=int 10 45]] Welcome from [[person1]]
    ~Session on [[topic1]], {{led by|presenter}} [[person2]], [[short_duration1]]
    ~[[person3]] {{talks about|presents}} [[topic2]] ([[short_duration2]])
    ?Lunch is served in [[room2]].
    We {{finish|wrap up}} by [[time]].
  questions:
    person1: ['Who {{opens the day|gives the welcome}}?', 'Who speaks first?']
    person2: ['Who is {{speaking about|covering}} [[topic1]]?', 'speaker for [[topic1]]']
    topic2: ['What is [[person3]]''s {{talk about|subject}}?', 'What will [[person3]] cover?']
    short_duration1: ['How long is [[person2]]''s slot?', 'How much time is there for [[topic1]]?']
    short_duration2: ['How long does [[person3]] speak?', 'length of the talk on [[topic2]]']
    room1: ['Where does it take place?', location]
    room2: ['Where do we eat?', 'Where is lunch?']
    time: ['When does it end?', 'What time can we leave?']
    date: ['What day is the event?', date]

- name: stand-up notes
  fields:
    date: date
    first_name1: first_name
    issue1: *issue_values
    task1: *task_values
    first_name2: first_name
    task2: *task_values
    cause: *cause_values
    first_name3: first_name
    weekday1: weekday
    first_name4: first_name
    version: version
    weekday2: weekday
  text: |
    {{standup|Daily|Stand-up}} [[date]]
    ~[[first_name1]] - yesterday: looked into [[issue1]]. today: [[task1]]. no blockers
    ~[[first_name2]] - today: [[task2]]. {{blocked by|stuck because of}} [[cause]]
    ~[[first_name3]] - {{off sick|out ill}}, back [[weekday1]]
    ~?[[first_name4]] - on call this week
    release [[version]] {{slips|moves}} to [[weekday2]]
  questions:
    task1: ['What is [[first_name1]] doing today?', 'What''s next for [[first_name1]]?']
    issue1: ['What did [[first_name1]] {{investigate|work on}} yesterday?', 'What was [[first_name1]] debugging?']
    first_name2: ['Who is {{blocked|held up}}?', 'Who plans to [[task2]]?']
    cause: ['What is {{blocking|holding up}} [[first_name2]]?', 'Why can''t [[first_name2]] continue?']
    first_name3: ['Who is {{unwell|absent}}?', 'Who''s not working today?']
    weekday1: ['When does [[first_name3]] return?', 'When is [[first_name3]] expected again?']
    first_name4: ['Who {{has the pager|is on call}}?', on-call person]
    weekday2: ['When {{do we ship|is the release}}?', new release day]
    version: ['Which version is delayed?', version]

- name: shift handover
  fields:
    person1: person
    person2: person
    count1: int 2 60
    short_duration: *short_duration_values
    reason: *reason_values
    count2: int 2 60
    count3: int 2 60
    task: *task_values
    location: &location_values ['{{under|behind}} the {{doormat|flowerpot|sofa|bins}}', 'in the {{top|bottom}} drawer', 'in the {{garage|shed|hall cupboard}}', 'on the {{kitchen table|top shelf|windowsill}}', 'at
        {{reception|the front desk}}', 'in locker [[=int 1 90]]', 'next to the {{fridge|printer}}', 'in the {{blue|grey}} box']
    company: company
    time: time
  text: |
    {{Handover|Shift notes}} from [[person1]] to [[person2]]

    Line [[count1]] was down for [[short_duration]] {{due to|because of}} [[reason]]. We packed [[count2]] pallets against a target of [[count3]].
    ~{{Still need to|Didn't get time to}} [[task]], {{sorry|over to you}}.
    ~The forklift key is [[location]].
    ~?An engineer from [[company]] is {{due|coming}} at [[time]].
  questions:
    person1: ['Who {{is going off shift|wrote the notes}}?', 'Who is handing over?']
    person2: ['Who {{takes over|is on next}}?', 'Who are the notes for?']
    short_duration: ['How long did the stoppage last?', downtime]
    reason: ['Why did production stop?', 'What caused the downtime?']
    count2: ['How many pallets were {{done|completed}}?', actual output]
    count3: ['What was the {{goal|target}}?', 'How many pallets were planned?']
    task: ['What {{is outstanding|remains to be done}}?', 'What was left unfinished?']
    location: ['Where is the key?', 'Where can I find the forklift key?']
    time: ['When does the technician arrive?', engineer visit time]

- name: rent increase letter
  fields:
    company: company
    street1: street
    date1: date
    person1: person
    street2: street
    date2: date
    amount1: money 8 900
    amount2: money 8 900
    duration: *duration_values
    person2: person
  text: |
    [[company]]
    [[street1]]

    [[date1]]

    Dear [[person1]],

    {{We are writing about|This letter concerns}} your tenancy at [[street2]]. From [[date2]] the monthly rent will {{change|go}} from [[amount1]] to [[amount2]].
    ?If you wish to object, write to us within [[duration]].

    Yours {{sincerely|faithfully}},
    [[person2]], Property Manager
  questions:
    person1: ['Who is the tenant?', 'Who is {{this|the message}} {{addressed to|for}}?', 'Who {{received|got}} this?', '{{recipient|Who was it sent to?}}']
    person2: ['Who signed the letter?', 'Who manages the property?']
    street2: ['Where does [[person1]] live?', 'Which property is rented?']
    street1: ['What is the {{agency''s|sender''s}} address?', 'Where is [[company]] based?']
    amount1: ['What is the {{current|old}} rent?', 'How much does [[person1]] pay now?']
    amount2: ['What {{is the new rent|will the rent be}}?', 'How much will I pay afterwards?']
    date2: ['When does the change take effect?', 'When does the new rent start?']
    date1: ['When was the letter written?', letter date]
    duration: ['How long do I have to {{appeal|dispute it}}?', objection period]

- name: building notice
  fields:
    date1: date
    date2: date
    reason: *reason_values
    company1: company
    company2: company
    person1: person
    room: *room_values
    person2: person
    phone: phone
  text: |
    {{NOTICE TO RESIDENTS|Attention all tenants|Please read}}

    The {{lift|car park|laundry room}} will be {{closed|out of use}} from [[date1]] until [[date2]] {{because of|following}} [[reason]]. [[company1]] will carry out the work on behalf of [[company2]].
    ~Keys can be collected from [[person1]] in [[room]].
    ~?Complaints go to [[person2]] on [[phone]].
  questions:
    date1: ['When does the closure {{start|begin}}?', first day closed]
    date2: ['When does the closure end?', 'Until when is it unavailable?']
    reason: ['Why is it {{shut|unavailable}}?', reason for closure]
    company1: ['Who is the contractor?', 'Which firm does the job?']
    company2: ['Who hired [[company1]]?', 'Who is the work being done for?']
    person1: ['Who has the keys?', 'Who do I get a key from?']
    room: ['Where do I pick up a key?', 'Where is [[person1]]?']
    person2: ['Who do I complain to?', 'Who deals with grievances?']
    phone: ['What number do I ring?', phone]

- name: event invitation
  fields:
    person1: person
    event: &event_values ['{{summer|winter|leaving}} party', '{{charity|awards}} dinner', '{{product|book}} launch', '{{quiz|film|games}} night', '{{planning|design|writing}} workshop', '{{science|craft|careers}}
        fair', '{{spring|jazz}} concert', open day]
    person2: person
    date1: date
    street: street
    time1: time
    time2: time
    first_name: first_name
    date2: date
    amount1: money 8 900
    amount2: money 8 900
  text: |
    {{You're invited!|Save the date|Join us}}
    [[person1]] {{invites you to|is hosting}} {{a|this year's}} [[event]] in honour of [[person2]] on [[date1]] at [[street]]. Doors open at [[time1]], and food is served at [[time2]].
    ~{{RSVP|Please reply}} to [[first_name]] by [[date2]].
    ~?Tickets are [[amount1]] each, or [[amount2]] for children.
  questions:
    person1: ['Who is {{the host|throwing it}}?', 'Who is the invitation from?']
    person2: ['Who is {{being celebrated|the guest of honour}}?', 'Who is being honoured?']
    event: ['What {{is the occasion|kind of event is it}}?', 'What am I invited to?']
    date1: ['When is the {{event|[[event]]}}?', 'What day does it take place?']
    date2: ['When do I have to {{respond|answer}} by?', RSVP deadline]
    time1: ['When can guests arrive?', 'What time can I get in?']
    time2: ['When do we eat?', 'What time is the meal?']
    street: ['Where is it?', address]
    amount1: ['How much does an adult pay?', standard ticket price]
    amount2: ['What do kids pay?', child price]

- name: support call transcript
  fields:
    company: company
    first_name: first_name
    person: person
    product: &product_values ['{{standing desk|office chair|bookcase|floor lamp}}', '{{coffee grinder|kettle|air fryer|blender}}', '{{laser printer|router|monitor|docking station}}', '{{cordless drill|lawn mower|pressure
        washer}}', '{{dishwasher|tumble dryer|freezer}}', '{{tablet|e-reader|smart watch}}', '{{projector|soundbar|turntable}}', '{{sewing machine|exercise bike|dehumidifier}}']
    date1: date
    fault: &fault_values ['{{switches off|overheats|freezes}} after {{a few minutes|ten minutes|an hour}}', 'makes a {{grinding|buzzing|rattling}} noise', 'will not {{turn on|start|charge}}', 'has a {{cracked|dented|loose}}
        {{casing|panel|base}}', 'smells of {{burning|melted plastic}}', trips the fuse, 'keeps {{restarting|cutting out}}', 'is missing {{two screws|the power cable}}']
    id1: id
    id2: id
    date2: date
    amount: money 8 900
  text: |
    Agent: {{Thanks for calling|Good afternoon,}} [[company]], {{this is|you're speaking to}} [[first_name]].
    Caller: Hi, {{my name's|it's}} [[person]]. I bought a [[product]] on [[date1]] and it [[fault]].
    Agent: Do you have the order number?
    Caller: It's [[id1]]. No, {{wait|sorry}}, that's my customer number. The order is [[id2]].
    Agent: Thanks. A replacement will reach you on [[date2]].
    ?Agent: I've also added a [[amount]] voucher for the trouble.
  questions:
    first_name: ['Who {{answered|took}} the call?', agent name]
    person: ['Who is {{calling|the customer}}?', 'Who phoned?']
    product: ['What did the customer {{buy|purchase}}?', 'Which product is faulty?']
    fault: ['What is wrong with {{it|the [[product]]}}?', 'What''s the complaint?']
    id2: ['What is the order number?', order ref]
    id1: ['What is the customer number?', customer id]
    date1: ['When was it purchased?', purchase date]
    date2: ['When does the new one {{arrive|come}}?', delivery date]
    amount: ['How much compensation was offered?', 'What is the voucher worth?']

- name: house sitter note
  fields:
    first_name1: first_name
    location1: *location_values
    location2: *location_values
    id: id
    weekday1: weekday
    weekday2: weekday
    first_name2: first_name
    food: &food_values ['{{mushroom|pea}} risotto', '{{lamb|chickpea}} curry', '{{fish|bean}} tacos', '{{onion|lentil}} soup', 'grilled {{salmon|halloumi}}', lasagne, '{{apple|lemon}} tart', pad thai]
    time: time
    first_name3: first_name
  text: |
    hey [[first_name1]], thanks {{so much|again}} for doing this!! spare key is [[location1]] and the cat food is [[location2]]. wifi password is [[id]]. bins go out [[weekday1]] night, cleaner comes [[weekday2]]. if anything breaks {{ask|knock for}} [[first_name2]] next door
    ?left you some [[food]] in the fridge
    ?we land at [[time]] on the last day
    {{love|xx|see you}}, [[first_name3]]
  questions:
    first_name1: ['Who is {{house sitting|the note for}}?', 'Who is looking after the cat?']
    first_name3: ['Who {{left|wrote}} the note?', 'Who {{sent|wrote}} this{{| message}}?', 'Who is {{this|the message}} from?', '{{sender|Who is the author?}}']
    first_name2: ['Who is the neighbour?', 'Who can help if there''s a problem?']
    location1: ['Where is the key?', 'Where do I find the extra key?']
    location2: ['Where is the pet food kept?', where's the cat food]
    id: ['How do I get online?', wifi password]
    weekday1: ['When do I put the {{trash|rubbish}} out?', bin day]
    weekday2: ['When is the house cleaned?', cleaner day]
    food: ['What is there for me to eat?', 'What''s in the fridge?']

- name: product review
  fields:
    username: username
    date: date
    product: *product_values
    company: company
    amount1: money 8 900
    amount2: money 8 900
    duration: *duration_values
    praise: &praise_values ['the {{build quality|sturdy frame}}', 'the {{easy|quick}} setup', 'the {{compact size|low weight}}', the clear instructions, 'the {{sleek|simple}} design', the long warranty, 'the {{quiet
        operation|low power use}}', the friendly customer service]
    complaint: &complaint_values ['the {{short|stiff}} cable', 'the {{flimsy|tiny}} buttons', 'the {{high price|cost of spares}}', 'the confusing {{app|menu}}', the wasteful packaging, 'the {{loud beep|bright standby
        light}}', the plastic smell, the slow delivery]
    count: int 2 60
  text: |
    [[=int 2 4]] out of 5 stars {{|- Decent|- Mixed feelings}}
    {{Reviewed by|By}} [[username]] on [[date]]

    Got this [[product]] from [[company]] for [[amount1]] ({{normally|usually}} [[amount2]]) and have used it for [[duration]]. {{What I love is|Best thing:}} [[praise]]. {{What lets it down is|My only gripe is}} [[complaint]].
    ?[[count]] people found this helpful
  questions:
    username: ['Who {{wrote the review|is the reviewer}}?', author]
    product: ['What is being reviewed?', product]
    company: ['Where was it bought?', 'Who was the seller?']
    amount1: ['How much did {{the reviewer|[[username]]}} pay?', 'What did it cost them?']
    amount2: ['What is the regular price?', price without discount]
    duration: ['How long have they {{had|owned}} it?', 'How long was it tested?']
    praise: ['What does the reviewer like?', 'What is good about it?']
    complaint: ['What {{is the downside|do they dislike}}?', cons]
    count: ['How many found it useful?', helpful votes]

- name: forum thread with accepted answer
  fields:
    issue: *issue_values
    username1: username
    date: date
    version1: version
    version2: version
    fix1: *fix_values
    username2: username
    username3: username
    cause: *cause_values
    fix2: *fix_values
    username4: username
  text: |
    {{Help|Question}}: [[issue]] after updating
    Posted by [[username1]] on [[date]]
    Went from [[version1]] to [[version2]] and now nothing works properly. I already tried [[fix1]], {{no luck|didn't help}}.

    [[username2]] replied: {{Same here|Me too}}, following.
    [[username3]] replied ({{accepted answer|marked as solution}}): That's down to [[cause]]. [[fix2]] {{did the trick|worked}} for me.
    ?Thread locked by moderator [[username4]].
  questions:
    username1: ['Who {{started the thread|asked the question}}?', original poster]
    username2: ['Who else has the problem?', 'Who has the same issue as [[username1]]?']
    username3: ['Who {{solved it|gave the best answer}}?', 'Whose reply was accepted?']
    username4: ['Who closed the discussion?', moderator]
    version1: ['Which version was [[username1]] on before?', previous version]
    version2: ['Which version {{is broken|has the bug}}?', 'What did [[username1]] upgrade to?']
    fix1: ['What was attempted without success?', 'What didn''t work?']
    fix2: ['What {{is the fix|actually helped}}?', 'What does [[username3]] recommend?']
    cause: ['Why does it happen?', 'What is to blame?']

- name: appointment text messages
  fields:
    company: company
    first_name: first_name
    person1: person
    date1: date
    time1: time
    date2: date
    time2: time
    person2: person
    id: id
    amount: money 8 900
    short_duration: *short_duration_values
  text: |
    [[company]]: {{Hi|Hello}} [[first_name]], {{reminder:|don't forget}} your appointment with Dr [[person1]] is on [[date1]] at [[time1]]. Reply C to change.
    Me: C
    [[company]]: Rebooked for [[date2]] at [[time2]] with Dr [[person2]]. Ref [[id]].
    ?[[company]]: Missed visits are charged [[amount]].
    ?[[company]]: Please arrive [[short_duration]] early.
  questions:
    first_name: ['Who is the patient?', 'Who is being reminded?']
    person2: ['{{Which doctor|Who}} will I see{{| now}}?', 'Who is the new appointment with?']
    person1: ['Who was the original doctor?', 'Who was I going to see at first?']
    date2: ['When is my appointment{{| now}}?', 'What day was it moved to?']
    time2: ['What time {{should I be seen|is the new slot}}?', new time]
    date1: ['Which date was given up?', 'When was it before the change?']
    id: ['What is the booking code?', reference]
    amount: ['What is the no-show fee?', 'What does it cost if I don''t turn up?']
    company: ['Which clinic sent the text?', 'Who are the messages from?']

- name: voicemail transcription
  fields:
    phone1: phone
    time1: time
    first_name: first_name
    person: person
    company: company
    product: *product_values
    amount2: money 8 900
    amount1: money 8 900
    time2: time
    weekday: weekday
    phone2: phone
  text: |
    Voicemail from [[phone1]], received [[time1]]

    "{{Hi|Hello}} [[first_name]], {{it's|this is}} [[person]] {{from|over at}} [[company]]. {{Um, just|Just}} to say your [[product]] is repaired. It came to [[amount2]] in the end, not the [[amount1]] we quoted. We're open till [[time2]], or you could come by on [[weekday]]. Best to get me on my mobile, [[phone2]]. {{Bye|Thanks, bye now}}."
  questions:
    person: ['Who {{called|left the message}}?', caller]
    first_name: ['Who is the voicemail for?', 'Whose [[product]] is it?']
    product: ['What {{was fixed|is ready to collect}}?', 'What did they mend?']
    amount2: ['How much {{do I owe|is the bill}}?', final cost]
    amount1: ['What was the estimate?', 'How much was it supposed to cost?']
    time2: ['When does the shop close?', 'How late can I pick it up?']
    time1: ['When did the message come in?', 'What time did [[person]] ring?']
    phone2: ['What number should I call back?', 'What is [[person]]''s cell number?']
    company: ['Where does [[person]] work?', 'Which shop did the repair?']

- name: complaint letter
  fields:
    company: company
    date1: date
    amount1: money 8 900
    product: *product_values
    city: city
    fault: *fault_values
    date2: date
    first_name: first_name
    amount2: money 8 900
    duration: *duration_values
    id: id
    person: person
  text: |
    To the manager of [[company]]

    On [[date1]] I paid [[amount1]] for a [[product]] at your [[city]] branch. It [[fault]]. When I took it back on [[date2]], your assistant [[first_name]] offered me {{only|just}} [[amount2]] in store credit.

    {{I want|I expect}} a full refund within [[duration]].
    ?My receipt number is [[id]].

    {{Yours faithfully|Regards}},
    [[person]]
  questions:
    person: ['Who is {{complaining|unhappy}}?', 'Who {{sent|wrote}} this{{| message}}?', 'Who is {{this|the message}} from?', '{{sender|Who is the author?}}']
    first_name: ['Which employee dealt with the return?', 'Who served [[person]]?']
    date1: ['When was the [[product]] bought?', date of purchase]
    date2: ['When did [[person]] return to the shop?', 'When was it brought back?']
    amount1: ['What did the [[product]] cost?', purchase price]
    amount2: ['How much did the shop offer?', 'What was the credit worth?']
    fault: ['What is the {{defect|matter with it}}?', 'Why was it returned?']
    duration: ['How long does the store have to pay?', refund deadline]
    city: ['In which town was it bought?', store location]
    id: ['What is on the proof of purchase?', receipt no]

- name: job offer email
  fields:
    person1: person
    date1: date
    company: company
    job: job
    city: city
    date2: date
    total: money 1000 90000
    person2: person
    duration: *duration_values
    date3: date
    person3: person
  text: |
    Subject: {{Offer of employment|Good news|Your application}}

    Dear [[person1]],

    Following your interview on [[date1]], [[company]] is {{delighted|pleased}} to offer you the {{post|position}} of [[job]], based in [[city]]. You would begin on [[date2]] at [[total]] a year and report to [[person2]].
    ?The first [[duration]] are probationary.
    Please {{sign and return the contract|let us know}} by [[date3]].

    [[person3]]
    {{Human Resources|Talent team}}
  questions:
    person1: ['Who {{got the job|is the candidate}}?', 'Who is being hired?']
    person2: ['Who will be [[person1]]''s {{boss|manager}}?', supervisor]
    person3: ['Who {{sent|wrote}} this{{| message}}?', 'Who is {{this|the message}} from?', '{{sender|Who is the author?}}', 'Who is the HR contact?']
    job: ['What {{role|job}} is offered?', job title]
    total: ['What is the {{salary|pay}}?', 'How much will [[person1]] earn?']
    date1: ['When was the interview?', 'When was [[person1]] interviewed?']
    date2: ['When is the first day of work?', start date]
    date3: ['When is an answer needed?', deadline to accept]
    duration: ['How long is the trial period?', probation]
    city: ['Where is the job?', work location]

- name: farewell email
  fields:
    date1: date
    company: company
    city: city
    person2: person
    topic1: *topic_values
    topic2: *topic_values
    person3: person
    person4: person
    date2: date
    room: *room_values
    email: email
    person1: person
  text: |
    {{Hi all|Dear colleagues|Team}},

    After [[=int 2 19]] years here, [[date1]] will be my last day. I'm {{joining|off to}} [[company]] in [[city]]. [[person2]] {{inherits|takes over}} [[topic1]], while [[topic2]] goes to [[person3]]. Special thanks to [[person4]], who hired me.
    ?Drinks are on [[date2]] in [[room]].
    ?Stay in touch: [[email]]

    [[person1]]
  questions:
    person1: ['Who is {{leaving|quitting}}?', 'Who {{sent|wrote}} this{{| message}}?', 'Who is {{this|the message}} from?', '{{sender|Who is the author?}}']
    date1: ['When does [[person1]] leave?', final working day]
    company: ['Who is [[person1]]''s new employer?', 'Where will [[person1]] work next?']
    person3: ['Who will {{own|look after}} [[topic2]]?', 'Who is the new contact for [[topic2]]?']
    topic1: ['What will [[person2]] be in charge of?', 'What is handed to [[person2]]?']
    person4: ['Who recruited [[person1]]?', 'Who is thanked?']
    date2: ['When is the {{send-off|goodbye party}}?', 'When are the drinks?']
    email: ['How can I contact [[person1]] afterwards?', personal email]
    city: ['Which city is the new job in?', 'What city is [[person1]] going to?']

- name: school trip letter
  fields:
    id: id
    city: city
    date1: date
    time1: time
    time2: time
    amount: money 8 900
    date2: date
    person1: person
    person2: person
    item: *item_values
    person3: person
  text: |
    Dear {{parents and carers|families}},

    Class [[id]] will visit the museum in [[city]] on [[date1]]. The coach {{leaves|sets off}} at [[time1]] and {{gets back|returns}} around [[time2]]. We ask for [[amount]] per child, payable by [[date2]]. [[person1]] will lead the group, helped by [[person2]].
    ?Children need [[item]].

    [[person3]], {{Head Teacher|Principal}}
  questions:
    city: ['Where are the {{kids|pupils}} going?', destination]
    date1: ['When is the {{trip|outing}}?', 'What day do they go?']
    date2: ['When is the money due?', payment deadline]
    time1: ['What time is departure?', 'When does the bus go?']
    time2: ['When should I pick up my child?', 'What time are they home?']
    amount: ['How much does it cost?', price]
    person1: ['Who is in charge of the trip?', trip leader]
    person3: ['Who {{runs the school|signed the letter}}?', 'Who is the head?']
    item: ['What should I pack?', 'What must they bring?']

- name: calendar invitation
  fields:
    topic: *topic_values
    date: date
    time1: time
    time2: time
    room: *room_values
    person1: person
    person2: person
    person3: person
    person4: person
    id: id
    file: file
  text: |
    {{Updated invitation|Invitation|Meeting request}}: {{Review of|Check-in on}} [[topic]]
    ~When :: [[date]], [[time1]] to [[time2]]
    ~{{Where|Location}} :: [[room]]
    ~Organizer :: [[person1]]
    ~Accepted :: [[person2]]
    ~Declined :: [[person3]]
    ~?{{Tentative|Maybe}} :: [[person4]]
    ~?{{Passcode|Dial-in PIN}} :: [[id]]
    Please read [[file]] {{first|before we meet}}.
  questions:
    person1: ['Who {{set up|called|scheduled}} the meeting?', host]
    person2: ['Who {{said yes|confirmed}}?', 'Who has agreed to attend?']
    person3: ['Who {{isn''t coming|said no}}?', 'Who turned it down?']
    person4: ['Who is {{unsure|undecided}}?', 'Who might come?']
    time1: ['What time does it {{start|begin}}?', start]
    time2: ['What time does it {{end|finish}}?', end time]
    room: ['Which room is booked?', 'Where should I go?']
    id: ['What code do I need to join?', PIN]
    file: ['What is the pre-reading?', 'Which document should I look at?']

- name: flatmates splitting bills
  fields:
    date: date
    first_name1: first_name
    amount1: money 8 900
    amount2: money 8 900
    first_name2: first_name
    first_name3: first_name
    weekday1: weekday
    weekday2: weekday
    time: time
    first_name4: first_name
    location: *location_values
  text: |
    [[date]], 20:11 - [[first_name1]]: {{ok|right}} bills. electric was [[amount1]], internet [[amount2]]
    [[date]], 20:13 - [[first_name2]]: I already paid the internet
    [[date]], 20:14 - [[first_name3]]: {{skint|broke}} till [[weekday1]], will send mine then
    [[date]], 20:20 - [[first_name1]]: fine. also {{landlord|the plumber}} is coming [[weekday2]] at [[time]], who's in?
    [[date]], 20:21 - [[first_name4]]: {{me|I am}}, I'll get the door
    ?[[date]], 20:30 - [[first_name2]]: btw your parcel is [[location]]
  questions:
    amount1: ['How much was the {{power|electricity}} bill?', electric]
    amount2: ['How much did [[first_name2]] pay?', 'What did broadband cost?']
    first_name2: ['Who covered the {{wifi|internet}}?', 'Who has paid something already?']
    first_name3: ['Who {{is short of money|will pay late}}?', 'Who can''t pay yet?']
    weekday1: ['When will [[first_name3]] pay?', 'What day does [[first_name3]] get money?']
    first_name4: ['Who will be home for the visit?', 'Who lets the visitor in?']
    weekday2: ['What day is the visit?', 'Which day does someone need to be home?']
    location: ['Where is the package?', 'Where was the delivery put?']
    first_name1: ['Who brought up the bills?', 'Who started the conversation?']

- name: meeting transcript
  fields:
    person1: person
    topic: *topic_values
    person2: person
    duration: *duration_values
    reason: *reason_values
    total1: money 1000 90000
    total2: money 1000 90000
    person3: person
    decision1: *decision_values
    decision2: *decision_values
    task: *task_values
  text: |
    [[person1]] (00:00:12): {{Okay|Right}}, let's start. Where are we on [[topic]]?
    [[person2]] (00:00:31): {{Honestly|Well}}, about [[duration]] behind, mostly {{thanks to|down to}} [[reason]]. We've used [[total1]] of the [[total2]] we were given.
    [[person3]] (00:01:40): I'd {{suggest|say}} we [[decision1]].
    [[person1]] (00:02:05): {{Not keen|I'd rather not}}. We'll [[decision2]], and that's final.
    ?[[person2]] (00:02:44): Fine. I'll [[task]] then.
  questions:
    person1: ['Who {{opened the meeting|had the last word on the decision}}?', 'Who made the decision?']
    person2: ['Who gave the status update?', 'Who reported the delay?']
    duration: ['How late is the project?', 'How big is the delay?']
    reason: ['Why are they behind{{| schedule}}?', 'What held things up?']
    total1: ['How much has been spent?', spend so far]
    total2: ['What is the total budget?', 'How much was allocated?']
    decision1: ['What did [[person3]] {{propose|recommend}}?', 'Which suggestion was rejected?']
    decision2: ['What was {{decided|the outcome}}?', 'What did they settle on?']
    task: ['What did [[person2]] {{commit|volunteer}} to do?', '[[person2]]''s next step']

- name: live chat return
  fields:
    time: time
    count: int 2 60
    first_name1: first_name
    first_name2: first_name
    product1: *product_values
    product2: *product_values
    id: id
    company: company
    weekday: weekday
    amount: money 8 900
    duration: *duration_values
    email: email
  text: |
    Chat started [[time]]
    Bot: You are number [[count]] in the queue.
    *** [[first_name1]] {{joined|has entered}} the chat ***
    [[first_name2]]: hi i ordered a [[product1]] but {{got|you sent}} a [[product2]]
    [[first_name1]]: {{Sorry about that|Apologies}}! Your return code is [[id]]. [[company]] will collect it on [[weekday]].
    [[first_name2]]: and my [[amount]]?
    [[first_name1]]: It will be back on your card within [[duration]].
    ?Transcript sent to [[email]]
  questions:
    first_name1: ['Who is the support {{rep|agent}}?', 'Who helped the customer?']
    first_name2: ['Who is the {{shopper|customer}}?', 'Who got the wrong item?']
    product1: ['What did the customer {{want|order}}?', 'What should have arrived?']
    product2: ['What was delivered{{| instead}}?', 'What came by mistake?']
    id: ['What is the RMA number?', return code]
    company: ['Who {{picks it up|is the courier}}?', 'Which carrier is used?']
    duration: ['How long does the refund take?', 'How soon will the money come?']
    amount: ['How much will be refunded?', refund amount]
    email: ['Where was a copy of the chat emailed?', customer email]
    count: ['What was the position in line?', queue position]

- name: restaurant review
  fields:
    weekday: weekday
    first_name1: first_name
    count: int 2 60
    short_duration: *short_duration_values
    food1: *food_values
    food2: *food_values
    first_name2: first_name
    amount1: money 8 900
    amount2: money 8 900
    person: person
  text: |
    {{Went|Booked a table}} on a [[weekday]] for my {{sister|friend|partner}} [[first_name1]]'s birthday, [[count]] of us in all. We waited [[short_duration]] to be seated. The [[food1]] was {{superb|the highlight}}, but the [[food2]] {{came out cold|was bland}}. [[first_name2]], who looked after our table, was lovely. The bill was [[amount1]].
    ?We left [[amount2]] on top for the service.

    Response from the owner, [[person]]: Thank you, we will do better.
  questions:
    first_name1: ['Whose birthday was it?', 'Who were they celebrating?']
    first_name2: ['Who was the {{waiter|server}}?', 'Which staff member is praised?']
    person: ['Who {{owns the restaurant|replied to the review}}?', proprietor]
    food1: ['Which dish {{was best|did they enjoy}}?', 'What food is recommended?']
    food2: ['Which dish was disappointing?', 'What should I avoid ordering?']
    short_duration: ['How long was the wait?', 'How long until they got a table?']
    count: ['How big was the group?', 'How many people went?']
    amount1: ['How much was the meal?', 'What did dinner cost?']
    amount2: ['How much did they tip?', tip]

- name: marketplace messages
  fields:
    username1: username
    product: *product_values
    amount1: money 8 900
    username2: username
    amount2: money 8 900
    amount3: money 8 900
    weekday1: weekday
    weekday2: weekday
    time: time
    street: street
    duration: *duration_values
  text: |
    [[username1]]: {{hi|hey}} is the [[product]] still {{available|for sale}}? would you take [[amount1]]
    [[username2]]: it's listed at [[amount2]]. can't do that but could do [[amount3]]
    [[username1]]: {{deal|ok done}}. can i get it [[weekday1]]?
    [[username2]]: away then, [[weekday2]] after [[time]] {{works|is fine}}. I'm at [[street]]
    ?[[username2]]: only had it [[duration]] btw, barely used
  questions:
    username1: ['Who is {{buying|the buyer}}?', 'Who wants the [[product]]?']
    username2: ['Who is {{selling|the seller}}?', 'Who owns the [[product]]?']
    product: ['What is being sold?', item]
    amount1: ['What was the buyer''s first offer?', 'How much did [[username1]] bid at first?']
    amount2: ['What was the asking price?', 'How much was it advertised for?']
    amount3: ['What price did they agree on?', 'How much will [[username1]] pay?']
    weekday2: ['What day is the pickup?', 'Which day will it be collected?']
    street: ['Where is the pickup?', seller's address]
    duration: ['How old is the [[product]]?', 'How long has the seller owned it?']

- name: correction email
  fields: {email1: email, date1: date, time: time, email2: email, total2: money 1000 90000, total1: money 1000 90000, company2: company, company1: company, first_name: first_name, file2: file, file1: file,
    date2: date}
  text: |
    From: [[email1]]
    Sent: [[date1]] [[time]]
    To: [[email2]]
    Subject: {{CORRECTION|Oops|RE: figures}}

    {{Please ignore|Disregard}} my last message. Sales for the quarter were [[total2]], not [[total1]], and the top account was [[company2]] (I wrote [[company1]] by mistake). [[first_name]] {{spotted|caught}} the slip. Use [[file2]] in place of [[file1]].
    ?The board sees it on [[date2]].
  questions:
    email1: ['Which address sent this?', sender email]
    email2: ['Which address was it sent to?', recipient email]
    total2: ['What were the {{actual|quarterly}} sales?', 'What is the right figure?']
    total1: ['What figure was wrong?', 'What amount was reported at first?']
    company2: ['Who was the biggest {{client|customer}}?', top account]
    first_name: ['Who {{noticed|found}} the error?', 'Who pointed out the mistake?']
    file2: ['Which file is {{correct|current}}?', 'What should I open?']
    file1: ['Which file is outdated?', 'Which file was replaced?']
    date2: ['When is it presented to the directors?', board date]

- name: maintenance announcement
  fields:
    date1: date
    time1: time
    time2: time
    version1: version
    version2: version
    issue: *issue_values
    date2: date
    url: url
    person1: person
    person2: person
  text: |
    {{Heads up|Hello everyone|To all staff}},

    The {{mail server|intranet|HR portal}} will be offline on [[date1]] from [[time1]] until [[time2]] while we replace version [[version1]] with [[version2]]. This should put an end to the [[issue]].
    ~?If we have to postpone, the {{fallback|backup date}} is [[date2]].
    ~Progress will be posted at [[url]]
    ~[[person1]] is doing the work, and [[person2]] signed it off.
  questions:
    date1: ['When is the {{maintenance|outage}}?', 'Which day is the upgrade planned for?']
    time1: ['What time does the downtime start?', 'When does it go down?']
    time2: ['What time will it be {{back up|available again}}?', 'When does the outage end?']
    version2: ['Which version is being installed?', new version]
    version1: ['What version is running now?', old version]
    issue: ['What problem will it solve?', 'What is the upgrade meant to fix?']
    date2: ['What is the alternative date?', 'When will it happen if it''s delayed?']
    url: ['Where can I {{check the status|get updates}}?', link]
    person2: ['Who {{approved|authorised}} it?', approver]
    person1: ['Who performs the upgrade?', engineer]

- name: sprint retrospective
  fields:
    count1: int 2 60
    first_name1: first_name
    count2: int 2 60
    count3: int 2 60
    first_name2: first_name
    issue1: *issue_values
    issue2: *issue_values
    duration: *duration_values
    reason: *reason_values
    task: *task_values
    first_name3: first_name
    first_name4: first_name
  text: |
    Retro, sprint [[count1]] (facilitated by [[first_name1]])
    Committed to [[count2]] points, {{finished|delivered}} [[count3]].

    Went well
    @@ [[first_name2]] got rid of the [[issue1]]
    {{Went badly|Could be better}}
    @@ [[issue2]] are still with us, and we lost [[duration]] to [[reason]]
    {{Try next|Actions}}
    @@ [[task]] -> [[first_name3]]
    ?Next facilitator: [[first_name4]]
  questions:
    first_name1: ['Who {{ran|moderated}} this retro?', 'Who led the session?']
    count1: ['Which sprint is this?', sprint number]
    count2: ['How many points were {{planned|promised}}?', commitment]
    count3: ['How many points were completed?', 'How much got done?']
    issue1: ['What did [[first_name2]] fix?', 'Which problem is solved?']
    issue2: ['What is still {{unresolved|open}}?', 'Which bug remains?']
    reason: ['Why was time lost?', 'What slowed the team down?']
    first_name3: ['Who is going to [[task]]?', action owner]
    first_name4: ['Who runs the next one?', 'Who will facilitate next time?']

- name: motion in annual general meeting
  fields:
    city: city
    time1: time
    person1: person
    decision: *decision_values
    person2: person
    person3: person
    large_count: int 61 240
    count2: int 2 60
    person4: person
    person5: person
    amount: money 8 900
    time2: time
  text: |
    {{Annual General Meeting|AGM}} of the [[city]] {{Rowing Club|Allotment Society|Residents' Association}}

    The meeting was called to order at [[time1]]. [[person1]] moved that we [[decision]], seconded by [[person2]]. [[person3]] spoke against. The motion carried with [[large_count]] in favour and [[count2]] {{against|opposed}}. [[person4]] was elected president, {{succeeding|replacing}} [[person5]].
    ?Annual dues were set at [[amount]].
    ?There being no other business, we adjourned at [[time2]].
  questions:
    person1: ['Who {{proposed|put forward}} the motion?', proposer]
    person2: ['Who seconded it?', 'Who backed [[person1]]''s motion?']
    person3: ['Who {{objected|argued against it}}?', 'Who disagreed?']
    decision: ['What was the {{motion|proposal}}?', 'What did members vote to do?']
    large_count: ['How many voted yes?', votes for]
    count2: ['How many voted no?', votes against]
    person4: ['Who is the new president?', 'Who won the election?']
    person5: ['Who was president before?', 'Who stepped down?']
    time1: ['When did the meeting begin?', start time]
    time2: ['When did the meeting end?', 'What time did it close?']
    amount: ['What does membership cost?', yearly fee]

- name: telephone message slip
  fields:
    person1: person
    person2: person
    company: company
    time1: time
    phone: phone
    first_name: first_name
    task: *task_values
    weekday: weekday
    reason: *reason_values
    time2: time
  text: |
    {{WHILE YOU WERE OUT|Phone message|Message}}
    ~{{For|To}} :: [[person1]]
    ~{{Caller|From}} :: [[person2]] of [[company]]
    ~Time :: [[time1]]
    ~?{{Number|Tel}} :: [[phone]]
    ~Taken by :: [[first_name]]
    {{Wants|Needs}} you to [[task]]. Can't make [[weekday]] any more ({{reason given:|apparently}} [[reason]]). Reachable until [[time2]].
  questions:
    person1: ['Who missed the call?', 'Who is {{this|the message}} {{addressed to|for}}?', 'Who {{received|got}} this?', '{{recipient|Who was it sent to?}}']
    person2: ['Who {{rang|phoned}}?', 'Who tried to reach [[person1]]?']
    first_name: ['Who {{picked up the phone|wrote down the message}}?', 'Who answered?']
    company: ['Which company is [[person2]] with?', caller's firm]
    time1: ['When was the call?', 'What time did [[person2]] ring?']
    time2: ['How late can I call back?', 'Until when is [[person2]] available?']
    phone: ['How do I call back?', phone number]
    task: ['What is [[person1]] asked to do?', 'What is the request?']
    reason: ['Why is [[weekday]] off?', 'Why did [[person2]] cancel?']

- name: travel arrangements email
  fields: {first_name1: first_name, city1: city, date1: date, time: time, city2: city, city3: city, id1: id, id2: id, amount1: money 8 900, person: person, date2: date, amount2: money 8 900, first_name2: first_name}
  text: |
    [[first_name1]],

    {{All booked|You're all set}}. You fly out of [[city1]] on [[date1]] at [[time]], change in [[city2]] and land in [[city3]], flight [[id1]]. The hotel confirmation is [[id2]], at [[amount1]] a night. [[person]] will meet you at arrivals. Home again on [[date2]].
    ?You can claim up to [[amount2]] a day for meals.

    {{Safe travels|Have a good trip}},
    [[first_name2]]
  questions:
    first_name1: ['Who is travelling?', 'Who is {{this|the message}} {{addressed to|for}}?', 'Who {{received|got}} this?', '{{recipient|Who was it sent to?}}']
    first_name2: ['Who {{arranged the trip|made the bookings}}?', 'Who {{sent|wrote}} this{{| message}}?', 'Who is {{this|the message}} from?', '{{sender|Who is the author?}}']
    city1: ['Where does the journey start?', departure city]
    city2: ['Where is the {{layover|stopover}}?', 'Where is the connection?']
    city3: ['Where is [[first_name1]] {{going|headed}}?', destination]
    id1: ['What is the flight number?', 'Which flight is it?']
    id2: ['What is the reservation code for the room?', hotel ref]
    person: ['Who is picking [[first_name1]] up?', 'Who will be waiting at the airport?']
    date2: ['When is the return?', 'When does [[first_name1]] come back?']
    amount1: ['How much is the accommodation?', room rate]
    amount2: ['What is the food allowance?', per diem]

- name: tenant repair request
  fields:
    id: id
    count: int 2 60
    person1: person
    date1: date
    product: *product_values
    fault: *fault_values
    time: time
    person2: person
    date2: date
    company1: company
    company2: company
    date3: date
    amount: money 8 900
  text: |
    Work order [[id]] | Flat [[count]] | {{Priority: normal|Status: scheduled}}

    [[person1]] (tenant), [[date1]]
    The [[product]] supplied with the flat [[fault]]. I'm only home after [[time]].

    [[person2]] (office), [[date2]]
    Thanks. We tried [[company1]] but they're fully booked, so [[company2]] will {{attend|come out}} on [[date3]].
    ?Internal note: the owner has agreed to spend up to [[amount]].
  questions:
    person1: ['Who reported the fault?', 'Who lives in the flat?']
    person2: ['Who {{responded|answered the request}}?', 'Who replied to [[person1]]?']
    product: ['What {{needs repairing|is broken}}?', faulty item]
    fault: ['What''s wrong with the [[product]]?', 'What is the symptom?']
    company2: ['Who will do the repair?', 'Which firm is coming?']
    company1: ['Which company was unavailable?', 'Who was asked first?']
    date3: ['When is the repair?', 'When is someone coming?']
    date1: ['When was it reported?', 'When did [[person1]] write?']
    amount: ['What is the cost limit?', maximum spend]
    count: ['Which apartment is it?', unit number]

- name: internal memo
  fields:
    person1: person
    person2: person
    date1: date
    topic: *topic_values
    date2: date
    amount1: money 8 900
    person3: person
    amount2: money 8 900
    duration: *duration_values
    id: id
  text: |
    {{MEMORANDUM|MEMO|Internal memo}}
    ~TO :: [[person1]]
    ~FROM :: [[person2]]
    ~DATE :: [[date1]]
    ~{{RE|SUBJECT}} :: [[topic]]

    With effect from [[date2]], purchases above [[amount1]] must be cleared with [[person3]]. The {{threshold|limit}} used to be [[amount2]]. Receipts are to be handed in within [[duration]].
    ?Use form [[id]].
  questions:
    person1: ['Who is {{this|the message}} {{addressed to|for}}?', 'Who {{received|got}} this?', '{{recipient|Who was it sent to?}}']
    person2: ['Who {{sent|wrote}} this{{| message}}?', 'Who is {{this|the message}} from?', '{{sender|Who is the author?}}', 'Who issued the memo?']
    person3: ['Who approves large purchases?', 'Whose permission do I need?']
    date1: ['When was the memo {{issued|written}}?', memo date]
    date2: ['When does the rule {{start|apply from}}?', effective date]
    amount1: ['How much can I spend without approval?', new limit]
    amount2: ['What was the previous limit?', old threshold]
    duration: ['How long do I have to submit receipts?', receipt deadline]
    id: ['Which form do I fill in?', form number]
    topic: ['What is the subject line?', subject]

- name: introduction email
  fields:
    first_name1: first_name
    person2: person
    job1: job
    company1: company
    city: city
    job2: job
    company2: company
    topic: *topic_values
    weekday: weekday
    first_name3: first_name
  text: |
    {{Hi both|Hello you two}},

    [[first_name1]], meet [[person2]], who works as [[job1]] at [[company1]]. We got to know each other in [[city]]. [[first_name1]] is [[job2]] at [[company2]] and {{needs advice on|could use help with}} [[topic]]. I'll leave you two to find a time.
    ?I hear [[weekday]] is usually best.

    {{Warmly|All the best}},
    [[first_name3]]
  questions:
    first_name3: ['Who {{made the introduction|is connecting them}}?', 'Who {{sent|wrote}} this{{| message}}?', 'Who is {{this|the message}} from?', '{{sender|Who is the author?}}']
    person2: ['Who is [[first_name1]] being introduced to?', 'Who works at [[company1]]?']
    job1: ['What does [[person2]] do{{| for a living}}?', '[[person2]]''s job']
    job2: ['What is [[first_name1]]''s {{profession|role}}?', 'What does [[first_name1]] do?']
    company1: ['Who employs [[person2]]?', 'Where does [[person2]] work?']
    company2: ['Which company is [[first_name1]] with?', '[[first_name1]]''s employer']
    topic: ['What does [[first_name1]] want to talk about?', 'What is the advice about?']
    city: ['Where did [[first_name3]] meet [[person2]]?', 'Where did they first meet?']
    weekday: ['Which day is suggested?', best day]

- name: code review comments
  fields:
    count1: int 2 60
    issue: *issue_values
    username1: username
    count2: int 2 60
    username2: username
    cause: *cause_values
    file1: file
    file2: file
    username3: username
    date: date
    username4: username
    version: version
  text: |
    Pull request #[[count1]]: stop the [[issue]]
    [[username1]] wants to merge [[count2]] commits

    [[username2]] {{requested changes|left a review}}: this hides [[cause]] without fixing it. See [[file1]].
    [[username1]]: {{good catch|fair}}, reworked it and added a test in [[file2]]
    [[username3]] approved these changes on [[date]]
    ?[[username4]] merged this. It ships in [[version]].
  questions:
    username1: ['Who {{opened|wrote}} the PR?', author]
    username2: ['Who {{asked for rework|raised a concern}}?', 'Who criticised the first attempt?']
    username3: ['Who {{signed off|gave the OK}}?', approver]
    username4: ['Who merged it?', 'Who landed the change?']
    count1: ['What is the PR number?', PR id]
    count2: ['How many commits are there?', commit count]
    file2: ['Where is the new test?', 'Which file has the test?']
    cause: ['What is the underlying problem?', root cause]
    version: ['Which release includes it?', fix version]
    issue: ['What bug does it address?', 'What symptom is it meant to fix?']

- name: shift swap texts
  fields: {first_name1: first_name, weekday1: weekday, time1: time, time2: time, first_name3: first_name, first_name2: first_name, weekday2: weekday, first_name4: first_name, city1: city, city2: city, id: id}
  text: |
    [[first_name1]]: {{hey|hiya}} any chance you could cover my [[weekday1]]? [[time1]] till [[time2]]. got to take [[first_name3]] to the dentist
    [[first_name2]]: {{yeah ok|can do}} if you take my [[weekday2]]
    [[first_name1]]: {{lifesaver|perfect}}. i'll tell [[first_name4]], she does the rota
    [[first_name2]]: which branch?
    [[first_name1]]: [[city1]], not [[city2]] this time
    ?[[first_name1]]: door code is [[id]]
  questions:
    first_name1: ['Who {{needs cover|asked for the swap}}?', 'Who can''t work their shift?']
    first_name2: ['Who {{agreed to help|is filling in}}?', 'Who will work on [[weekday1]]?']
    weekday1: ['Which day will [[first_name2]] cover?', 'What day does [[first_name1]] need off?']
    weekday2: ['Which day will [[first_name1]] work in return?', 'What day does [[first_name2]] get off?']
    time1: ['When does the shift start?', start time]
    time2: ['When does the shift end?', finish time]
    first_name3: ['Who has a dental appointment?', 'Who is seeing the dentist?']
    first_name4: ['Who {{manages the schedule|needs to be informed}}?', 'Who plans the shifts?']
    city1: ['Where is the shift?', 'Which branch is it at?']
    id: ['How do I get in?', entry code]

- name: wedding invitation
  fields: {person1: person, person2: person, date1: date, time1: time, street1: street, street2: street, time2: time, date2: date, person3: person, id: id, city: city}
  text: |
    Together with their families, {{we invite you|you are invited}} to the marriage of [[person1]] to [[person2]] on [[date1]]. The ceremony is at [[time1]] at [[street1]], {{followed by|with}} a reception at [[street2]] from [[time2]].
    Kindly {{respond|reply}} before [[date2]] to the best man, [[person3]].
    ~?Rooms are held at the local inn under code [[id]].
    ~?In place of gifts, please give to the [[city]] Hospice.
  questions:
    person2: ['Who is [[person1]] marrying?', 'Who is [[person1]]''s partner?']
    person3: ['Who {{takes the RSVPs|is the best man}}?', 'Who do I tell that I''m coming?']
    date1: ['When is the wedding?', 'When is the big day?']
    date2: ['When are replies due?', RSVP by]
    street1: ['Where {{is the ceremony|do they say their vows}}?', ceremony address]
    street2: ['Where is the party afterwards?', reception venue]
    time1: ['What time is the {{service|ceremony}}?', 'What time do they get married?']
    time2: ['When does the reception start?', 'What time does the party begin?']
    id: ['What do I quote when booking a room?', hotel code]

- name: lost pet post
  fields: {first_name1: first_name, street1: street, weekday1: weekday, street2: street, weekday2: weekday, first_name2: first_name, phone: phone, amount: money 8 900, person1: person, person2: person}
  text: |
    {{LOST|MISSING|Please share}}!! Our {{cat|dog|parrot}} [[first_name1]] got out of our house on [[street1]] on [[weekday1]] and was last {{seen|spotted}} near [[street2]] on [[weekday2]]. [[first_name1]] is [[=int 2 14]] years old and very shy. Call [[first_name2]] on [[phone]].
    ?We're offering [[amount]] to whoever finds him.

    Comments
    [[person1]]: Shared, hope he turns up
    [[person2]]: I'll put up posters tonight
  questions:
    first_name1: ['What is the {{pet|animal}} called?', 'Who is missing?']
    first_name2: ['Who {{should I contact|do I ring}}?', contact person]
    street1: ['Where does the pet live?', 'Where did he escape from?']
    street2: ['Where was the latest sighting?', 'Where was he last seen?']
    weekday1: ['When did he go missing?', 'What day did he escape?']
    weekday2: ['When was the most recent sighting?', 'What day was he last seen?']
    amount: ['How much is the reward?', reward]
    person2: ['Who offered to hang flyers?', 'Who is doing the posters?']
    phone: ['What number do I call?', phone]

- name: one-to-one notes
  fields:
    first_name1: first_name
    date1: date
    topic1: *topic_values
    topic2: *topic_values
    duration: *duration_values
    date2: date
    task1: *task_values
    task2: *task_values
    first_name2: first_name
    company: company
    amount: money 8 900
    date3: date
  text: |
    1:1 w/ [[first_name1]], [[date1]]
    ~- {{worried|concerned}} about [[topic1]], {{excited|happy}} about [[topic2]]
    ~- wants [[duration]] off starting [[date2]], said ok
    ~- me: [[task1]]
    ~- [[first_name1]]: [[task2]]
    ~- good feedback from [[first_name2]] at [[company]]
    ~?- asked for a course, costs [[amount]]
    next one [[date3]]
  questions:
    first_name1: ['Who was the meeting with?', 'Who is asking for leave?']
    topic1: ['What is [[first_name1]] {{anxious|uneasy}} about?', main concern]
    topic2: ['What is [[first_name1]] {{pleased|enthusiastic}} about?', 'What does [[first_name1]] feel good about?']
    duration: ['How much holiday was requested?', 'How long will [[first_name1]] be away?']
    date2: ['When does the {{vacation|leave}} begin?', first day off]
    task1: ['What do I have to do?', my action item]
    task2: ['What does [[first_name1]] have to do?', 'What is [[first_name1]]''s to-do?']
    first_name2: ['Who praised [[first_name1]]?', 'Who gave the compliment?']
    amount: ['How much is the training?', course fee]
    date3: ['When do we meet again?', follow-up date]

- name: subscription renewal email
  fields: {first_name: first_name, company: company, date1: date, date2: date, amount1: money 8 900, count1: int 2 60, amount2: money 8 900, date3: date, url: url, email1: email, email2: email}
  text: |
    {{Hi|Hello}} [[first_name]],

    Your [[company]] {{plan|membership}}, which you started on [[date1]], renews on [[date2]]. We'll charge [[amount1]] to the card ending in [[count1]][[=int 10 99]]. Last year you paid [[amount2]]. Don't want to continue? Cancel before [[date3]] at [[url]]
    ?Questions? Write to [[email1]].

    This message was sent to [[email2]] by an unmonitored mailbox.
  questions:
    first_name: ['Who is the subscriber?', 'Whose account is it?']
    company: ['Which service is this?', 'Who is billing me?']
    date1: ['When did I sign up?', member since]
    date2: ['When will I be {{charged|billed}}?', renewal date]
    date3: ['What is the last moment to opt out?', cancellation deadline]
    amount1: ['How much will it cost?', renewal price]
    amount2: ['What did it cost previously?', old price]
    url: ['Where do I cancel?', cancellation link]
    email1: ['How do I contact support?', help email]
    email2: ['What is the customer''s email address?', 'Which address received this?']

- name: weekly status email
  fields:
    count1: int 2 60
    topic: *topic_values
    date2: date
    date1: date
    reason: *reason_values
    first_name1: first_name
    task1: *task_values
    first_name2: first_name
    task2: *task_values
    person: person
    task3: *task_values
    count2: int 2 60
    first_name3: first_name
  text: |
    Subject: Week [[count1]] update on [[topic]]

    {{Short version|TL;DR}}: launch is now [[date2]] (was [[date1]]). The main risk is [[reason]].

    {{Done|Finished}}: [[first_name1]] managed to [[task1]].
    {{In progress|Ongoing}}: [[first_name2]] is trying to [[task2]].
    {{Help needed|Ask}}: we need [[person]] to [[task3]].
    ?Open bugs: [[count2]]

    -- [[first_name3]]
  questions:
    date2: ['When {{do we go live|is the launch}}?', current launch date]
    date1: ['When was the launch {{meant|supposed}} to be?', original date]
    reason: ['What is the biggest {{threat|worry}}?', risk]
    task1: ['What has been completed?', 'What did [[first_name1]] achieve?']
    first_name2: ['Who is working to [[task2]]?', 'Whose task is still under way?']
    task3: ['What is being asked of [[person]]?', 'What help is required?']
    first_name3: ['Who {{sent|wrote}} this{{| message}}?', 'Who is {{this|the message}} from?', '{{sender|Who is the author?}}']
    count2: ['How many defects remain?', bug count]
    topic: ['Which project is this about?', project]

- name: hotel review
  fields:
    first_name1: first_name
    city1: city
    count: int 2 60
    city2: city
    event: *event_values
    id1: id
    reason: *reason_values
    id2: id
    first_name2: first_name
    short_duration: *short_duration_values
    amount1: money 8 900
    amount2: money 8 900
    time: time
  text: |
    "{{Mostly lovely|Good, not great|Would return}}"
    [[first_name1]] from [[city1]], stayed [[count]] nights in [[=month]]

    We came to [[city2]] for a friend's [[event]]. They first put us in room [[id1]], but after [[reason]] we were moved to [[id2]]. [[first_name2]] at the desk sorted it out in [[short_duration]]. We paid [[amount1]] a night.
    ?Parking was another [[amount2]], which felt steep.
    ?Breakfast ends at [[time]], so set an alarm.
  questions:
    first_name1: ['Who {{is the guest|wrote the review}}?', reviewer]
    city1: ['Where is the reviewer from?', guest's home town]
    city2: ['Where is the hotel?', 'Which city did they visit?']
    event: ['What was the trip for?', 'What did they attend?']
    id2: ['Which room did they end up in?', final room]
    reason: ['Why did they change rooms?', 'What led to the move?']
    first_name2: ['Who was the receptionist?', 'Which employee helped?']
    amount1: ['What was the room rate?', nightly price]
    amount2: ['How much for the car?', parking fee]
    time: ['How late is breakfast served?', breakfast cutoff]

- name: billing ticket history
  fields:
    id1: id
    company: company
    date1: date
    person1: person
    amount1: money 8 900
    date2: date
    first_name1: first_name
    first_name2: first_name
    first_name3: first_name
    date3: date
    cause: *cause_values
    id2: id
    duration: *duration_values
    amount2: money 8 900
  text: |
    [[[id1]]] {{Charged twice|Double payment}} - [[company]]
    [[date1]] - [[person1]] wrote: You took [[amount1]] twice from my account.
    [[date2]] - [[first_name1]] changed the owner from [[first_name2]] to [[first_name3]]
    [[date3]] - [[first_name3]] wrote: Confirmed, it was caused by [[cause]]. The second charge is reversed under [[id2]] and should show in [[duration]].
    ?We have also credited [[amount2]] as {{an apology|a goodwill gesture}}.
  questions:
    person1: ['Who was overcharged?', customer]
    first_name1: ['Who reassigned the ticket?', 'Who changed the assignee?']
    first_name2: ['Who had the ticket at first?', previous owner]
    first_name3: ['Who {{is handling it|owns the ticket}} now?', current assignee]
    amount1: ['How much was the duplicate charge?', disputed amount]
    amount2: ['How much extra did the customer get?', goodwill credit]
    cause: ['Why was the customer billed twice?', 'What was behind the error?']
    id2: ['What is the refund reference?', reversal id]
    id1: ['What is the case number?', ticket id]
    date1: ['When did the customer complain?', 'When was this first raised?']
    duration: ['How long until the money is back?', refund time]

- name: sports team message
  fields:
    weekday1: weekday
    city1: city
    reason: *reason_values
    city2: city
    weekday2: weekday
    time1: time
    time2: time
    first_name1: first_name
    first_name2: first_name
    item: *item_values
    amount: money 8 900
    first_name3: first_name
    first_name4: first_name
  text: |
    {{Evening all|Hi parents|Morning team}}! [[weekday1]]'s match against [[city1]] is off {{because of|due to}} [[reason]]. We'll play [[city2]] on [[weekday2]] instead, kick-off [[time1]], meet at [[time2]] in the car park. [[first_name1]] is captain and [[first_name2]] goes in goal. Everyone needs [[item]].
    ?Subs are [[amount]], cash please.
    ?[[first_name3]] has kindly offered to wash the kit.
    Coach [[first_name4]]
  questions:
    city1: ['Which opponent was cancelled?', 'Who were they supposed to play?']
    city2: ['Who are they playing now?', new opponent]
    reason: ['Why was the game called off?', cancellation reason]
    weekday2: ['What day is the {{game|match}} now?', 'When is the replacement fixture?']
    time1: ['When does the game start?', 'What time does play begin?']
    time2: ['What time should we {{arrive|get there}}?', meeting time]
    first_name1: ['Who {{leads the team on the pitch|is the skipper}}?', captain]
    first_name2: ['Who is the {{keeper|goalie}}?', goalkeeper]
    first_name3: ['Who does the laundry?', 'Who is cleaning the shirts?']
    first_name4: ['Who {{sent|wrote}} this{{| message}}?', 'Who is {{this|the message}} from?', '{{sender|Who is the author?}}', 'Who trains the team?']

- name: nested reply chain
  fields:
    total2: money 1000 90000
    person3: person
    date2: date
    person2: person
    company2: company
    duration: *duration_values
    date1: date
    person1: person
    total1: money 1000 90000
    topic: *topic_values
    company1: company
    date3: date
  text: |
    {{Approved|Fine by me}}, but cap it at [[total2]].
    [[person3]]
    Sent from my {{phone|iPhone|tablet}}

    > On [[date2]] [[person2]] wrote:
    > Passing this up to you. I'd go with [[company2]], they can start in [[duration]].
    >
    >> On [[date1]] [[person1]] wrote:
    >> Can I have [[total1]] for [[topic]]? I have bids from [[company1]] and [[company2]].
    ?>> I need an answer by [[date3]].
  questions:
    person1: ['Who {{made the request|asked for the money}}?', 'Who started the thread?']
    person2: ['Who escalated the request?', 'Who recommended a vendor?']
    person3: ['Who {{gave the go-ahead|approved it}}?', 'Who wrote the latest reply?']
    total1: ['How much was requested?', 'What did [[person1]] ask for?']
    total2: ['How much was {{granted|approved}}?', spending limit]
    company2: ['Which supplier does [[person2]] prefer?', recommended vendor]
    company1: ['Who else made a bid besides [[company2]]?', 'Which bidder was not recommended?']
    topic: ['What is the money for?', purpose of the funds]
    date1: ['When was the first email sent?', 'When did [[person1]] ask?']
    date3: ['When is a decision needed?', deadline]

- name: babysitter note
  fields:
    first_name1: first_name
    first_name2: first_name
    time1: time
    first_name3: first_name
    time2: time
    food1: *food_values
    food2: *food_values
    location1: *location_values
    location2: *location_values
    first_name4: first_name
    time3: time
    amount: money 8 900
    phone: phone
  text: |
    [[first_name1]] -
    [[first_name2]] has to be in bed by [[time1]], [[first_name3]] can stay up till [[time2]]. dinner is [[food1]] (just heat it up), do NOT give them the [[food2]], that's for tomorrow. remote is [[location1]], plasters are [[location2]]. we're at [[first_name4]]'s place, home about [[time3]].
    ?your [[amount]] is in the envelope
    ?my cell: [[phone]]
  questions:
    first_name1: ['Who is the {{babysitter|sitter}}?', 'Who is minding the kids?']
    time1: ['When is [[first_name2]]''s bedtime?', 'When does [[first_name2]] go to sleep?']
    time2: ['When does [[first_name3]] go to bed?', '[[first_name3]]''s bedtime']
    time3: ['When will the parents be back?', return time]
    food1: ['What do the children eat tonight?', 'What''s for supper?']
    food2: ['What is off limits?', 'What is being saved for the next day?']
    location2: ['Where are the {{band-aids|plasters}}?', 'Where do I look if someone gets a cut?']
    first_name4: ['Who are the parents visiting?', 'Whose house are they at?']
    amount: ['How much is the sitter paid?', payment]

- name: sales call log
  fields:
    company1: company
    date1: date
    short_duration: *short_duration_values
    person1: person
    job: job
    person2: person
    company2: company
    issue: *issue_values
    date2: date
    count: int 2 60
    total: money 1000 90000
    date3: date
    person3: person
  text: |
    Call with [[company1]], [[date1]], lasted [[short_duration]]
    Spoke to [[person1]] ([[job]]). The final say is with [[person2]]. They use [[company2]] today and are fed up with [[issue]]. That contract runs out on [[date2]]. Looking for [[count]] seats.
    ?They have about [[total]] to spend.
    {{Next|Follow-up}}: demo on [[date3]]. Logged by [[person3]].
  questions:
    company1: ['Who is the {{prospect|potential customer}}?', 'Which company was called?']
    company2: ['Who is their current {{vendor|provider}}?', competitor]
    person1: ['Who did we talk to?', contact person]
    person2: ['Who is the decision maker?', 'Who decides?']
    person3: ['Who {{recorded|wrote up}} the call?', 'Who made these notes?']
    issue: ['Why do they want to switch?', pain point]
    date2: ['When does their existing deal expire?', contract end]
    date3: ['When do we show them the product?', demo date]
    count: ['How many {{licences|users}} do they need?', seat count]
    total: ['What is their budget?', 'How much can they afford?']

- name: thank-you letter to a donor
  fields:
    date1: date
    person1: person
    amount: money 8 900
    person2: person
    date2: date
    event: *event_values
    total1: money 1000 90000
    total2: money 1000 90000
    count: int 2 60
    city: city
    id: id
    person3: person
  text: |
    [[date1]]

    Dear [[person1]],

    Thank you for your {{gift|donation}} of [[amount]], made in memory of [[person2]]. It reached us on [[date2]]. With help like yours, our [[event]] brought in [[total1]], against [[total2]] last year, and we were able to support [[count]] families in [[city]].
    ?For your tax records, our charity number is [[id]].

    With gratitude,
    [[person3]], Director
  questions:
    person1: ['Who {{donated|is the donor}}?', 'Who is being thanked?']
    person2: ['Who does the gift commemorate?', 'In whose memory was it given?']
    person3: ['Who {{heads the charity|signed this}}?', 'Who {{sent|wrote}} this{{| message}}?', 'Who is {{this|the message}} from?', '{{sender|Who is the author?}}']
    amount: ['How much did [[person1]] give?', donation amount]
    total1: ['How much was raised this year?', 'What did the fundraiser make?']
    total2: ['How much was raised the year before?', previous total]
    date2: ['When did the money arrive?', 'When was the gift received?']
    count: ['How many households were helped?', number of families]
    id: ['What is the registration number?', charity no]

- name: missed delivery notice
  fields:
    person1: person
    first_name: first_name
    time1: time
    id: id
    company: company
    street: street
    time2: time
    date1: date
    duration: *duration_values
    amount: money 8 900
    phone: phone
  text: |
    {{Sorry we missed you|We tried to deliver}}, [[person1]]!
    Our driver [[first_name]] called at [[time1]] with parcel [[id]] from [[company]]. It has been {{taken to|left at}} our depot at [[street]], where you can collect it after [[time2]] on [[date1]]. Bring this card. We hold items for [[duration]], then send them back.
    ~?There is [[amount]] of customs duty to pay.
    ~?To rebook, call [[phone]].
  questions:
    person1: ['Who is the package for?', addressee]
    first_name: ['Who was the courier?', 'Who attempted the delivery?']
    company: ['Who {{shipped|sent}} the package?', 'Which shop is it from?']
    id: ['What is the tracking number?', parcel id]
    street: ['Where is my package now?', 'Where do I pick it up?']
    time1: ['When did the driver come?', time of the delivery attempt]
    time2: ['From what time can I fetch it?', earliest pickup time]
    duration: ['How long will they keep it?', storage period]
    amount: ['How much do I owe?', import charge]
    phone: ['How do I arrange redelivery?', phone]

- name: new colleague announcement
  fields:
    person1: person
    job: job
    date: date
    company: company
    city1: city
    city2: city
    topic: *topic_values
    first_name1: first_name
    first_name2: first_name
    room: *room_values
    first_name3: first_name
  text: |
    @{{channel|here|everyone}} please welcome [[person1]], who starts as our new [[job]] on [[date]]! 🎉 [[person1]] comes to us from [[company]], grew up in [[city1]] and now lives in [[city2]]. First project: [[topic]]. [[first_name1]] will be their onboarding buddy and [[first_name2]] their line manager.
    ?Come and say hello over cake in [[room]].
    {{3 replies|Thread}}
    [[first_name3]]: welcome! I'll set up your laptop
  questions:
    person1: ['Who is {{joining|the new hire}}?', 'Who is new?']
    job: ['What is [[person1]]''s {{role|title}}?', 'What position was filled?']
    company: ['Where did [[person1]] work before?', previous employer]
    city1: ['Where was [[person1]] raised?', home town]
    city2: ['Where is [[person1]] based these days?', current city]
    topic: ['What will [[person1]] work on?', first assignment]
    first_name1: ['Who will show [[person1]] around?', buddy]
    first_name2: ['Who does [[person1]] report to?', boss]
    first_name3: ['Who is sorting out the computer?', 'Who prepares the equipment?']
    room: ['Where is the get-together?', 'Where is the cake?']

- name: long-term review with update
  fields:
    product: *product_values
    date1: date
    company1: company
    company2: company
    short_duration: *short_duration_values
    praise: *praise_values
    complaint: *complaint_values
    date2: date
    duration: *duration_values
    fault: *fault_values
    amount: money 8 900
    first_name: first_name
  text: |
    {{Bought|Picked up}} the [[product]] on [[date1]] to replace one from [[company1]]. This one is made by [[company2]]. Assembly took [[short_duration]] and I {{really rate|can't fault}} [[praise]], though I could live without [[complaint]].

    {{EDIT|UPDATE}} [[date2]]: dropping my score from [[=int 4 5]] stars. After [[duration]] it [[fault]].
    ?The maker wants [[amount]] to repair it.
    ?Support put me through to [[first_name]], who was no help.
  questions:
    company2: ['Who is the manufacturer?', brand]
    company1: ['Who made the old one?', previous brand]
    date1: ['When did they get it?', purchase date]
    date2: ['When was the review {{updated|changed}}?', date of the edit]
    short_duration: ['How long did it take to put together?', assembly time]
    praise: ['What do they {{praise|appreciate}}?', pros]
    complaint: ['What annoyed them from the start?', 'What would they happily do without?']
    fault: ['What fault appeared later?', 'What went wrong in the end?']
    duration: ['How long did it last before failing?', 'How soon did it break?']
    amount: ['What would fixing it cost?', repair price]

- name: on-call handover
  fields:
    first_name1: first_name
    first_name2: first_name
    count: int 2 60
    issue1: *issue_values
    id1: id
    fix: *fix_values
    issue2: *issue_values
    id2: id
    cause: *cause_values
    date: date
    first_name3: first_name
    phone: phone
  text: |
    {{On-call handoff|Pager handover}}: [[first_name1]] -> [[first_name2]]
    {{Quiet week|Busy week}}, [[count]] pages in total.

    ~* {{Still open|Unresolved}}: [[issue1]] ([[id1]]). {{Workaround is|For now, keep it going by}} [[fix]].
    ~* {{Closed|Resolved}}: [[issue2]] ([[id2]]), turned out to be [[cause]].
    ~?* No deploys until [[date]].
    If you get stuck, wake [[first_name3]] on [[phone]].
  questions:
    first_name1: ['Who was on call last week?', 'Who is handing over?']
    first_name2: ['Who is on call {{now|next}}?', 'Who takes the pager?']
    first_name3: ['Who is the {{backup|escalation contact}}?', 'Who do I call for help?']
    issue1: ['What is not fixed yet?', 'Which problem is ongoing?']
    id1: ['Which ticket is still active?', 'ticket for [[issue1]]']
    id2: ['Which ticket is done?', 'ticket for [[issue2]]']
    fix: ['What is the temporary fix?', 'How can [[id1]] be mitigated?']
    cause: ['What caused the [[issue2]]?', 'root cause of [[id2]]']
    date: ['When does the freeze end?', 'When can we release again?']
    count: ['How many alerts were there?', page count]

- name: full project minutes
  fields:
    topic1: *topic_values
    date1: date
    room: *room_values
    person1: person
    person2: person
    person3: person
    person4: person
    person5: person
    date2: date
    reason: *reason_values
    total1: money 1000 90000
    total2: money 1000 90000
    decision: *decision_values
    topic2: *topic_values
    task1: *task_values
    date3: date
    task2: *task_values
    date4: date
    date5: date
  text: |
    {{Steering group|Project board|Working group}} - [[topic1]]
    ~Date :: [[date1]]
    ~?{{Location|Room}} :: [[room]]
    ~{{Chair|Led by}} :: [[person1]]
    ~?{{Note taker|Scribe}} :: [[person2]]
    ~?{{Regrets|Absent|Apologies}} :: [[person3]]
    ~{{Also attending|Attendees}} :: [[person4]], [[person5]], [[=person]], [[=person]]

    {{Discussion|Summary}}
    The notes of the previous meeting, held on [[date2]], were accepted without changes. [[person4]] explained that the work had fallen behind {{as a result of|on account of}} [[reason]], and that costs now stand at [[total1]] against a forecast of [[total2]]. Several members asked whether the scope could be reduced. After a long discussion the group {{chose|agreed|voted}} to [[decision]]. The question of [[topic2]] was {{parked|deferred}} for lack of time.

    {{Owner / Action / Due|ACTIONS|To do}}
    ~[[person4]] / [[task1]] / [[date3]]
    ~[[person5]] / [[task2]] / [[date4]]

    ?The group {{reconvenes|meets again}} on [[date5]].
  questions:
    person1: ['Who {{presided|was in the chair}}?', 'Who ran the meeting?']
    person2: ['Who {{took the minutes|kept the record}}?', minute taker]
    person3: ['Who {{didn''t attend|was away}}?', 'Who could not make it?']
    room: ['Where did they meet?', 'Where was the meeting held?']
    date2: ['When did they last meet before this?', previous meeting date]
    reason: ['Why is the project late?', 'What caused the slip?']
    decision: ['What {{was the decision|did they conclude}}?', outcome]
    topic2: ['What was {{postponed|left for later}}?', 'Which topic did they not get to?']
    person5: ['Who {{has to|will|is going to}} [[task2]]?', 'Whose job is it to [[task2]]?']
    task1: ['What does [[person4]] need to do?', '[[person4]]''s action item']
    date3: ['When is [[person4]]''s task due?', 'What is the deadline to [[task1]]?']
    date4: ['By when must [[person5]] be done?', 'due date for [[person5]]']
    date5: ['When is the next meeting?', next meeting]
    total1: ['How much has it cost so far?', actual cost]

- name: long offsite email
  fields:
    person1: person
    date1: date
    city1: city
    city2: city
    reason: *reason_values
    topic: *topic_values
    person2: person
    company1: company
    time1: time
    short_duration: *short_duration_values
    first_name1: first_name
    first_name2: first_name
    date2: date
    time2: time
    amount: money 8 900
    item: *item_values
    food: *food_values
    job: job
    company2: company
  text: |
    From: [[person1]]
    To: {{All staff|Team|Everyone}}
    Subject: {{Offsite details|Everything about the away day|Logistics}}

    {{Hi everyone|Hello all|Folks}},

    {{I hope you had a good weekend.|Sorry for the long email.|A few of you have been asking, so here goes.}} This year's offsite is on [[date1]] in [[city1]]. We had hoped to go back to [[city2]], but [[reason]] ruled that out. The theme is [[topic]], and [[person2]] from [[company1]] has agreed to give the opening talk.

    The bus leaves the office at [[time1]] sharp and the ride takes about [[short_duration]]. If you prefer to drive, that's fine too, just tell [[first_name1]], who is handling transport. [[first_name2]] is in charge of food and needs to hear about allergies by [[date2]]. We should be back by [[time2]], traffic permitting.
    ?Drivers can claim [[amount]] for fuel.
    ?The only thing you need to pack is [[item]].
    ?Lunch will be [[food]].

    {{Thanks|See you there}},
    [[person1]]
    [[job]] | [[company2]]
    {{This email is confidential. If you received it in error, please delete it.|Please consider the environment before printing.|}}
  questions:
    person1: ['Who {{sent|wrote}} this{{| message}}?', 'Who is {{this|the message}} from?', '{{sender|Who is the author?}}']
    city1: ['Where {{are we going|is the offsite}}?', destination]
    date1: ['When is the {{offsite|away day}}?', event date]
    reason: ['Why aren''t we going to [[city2]]?', 'Why did the location change?']
    person2: ['Who is the {{keynote|guest}} speaker?', 'Who talks first?']
    time1: ['What time do we {{set off|depart}}?', 'When does the coach go?']
    short_duration: ['How long is the journey?', travel time]
    first_name1: ['Who do I tell if I take my own car?', 'Who organises the travel?']
    first_name2: ['Who is taking care of catering?', 'Who should know about my diet?']
    date2: ['When are dietary requirements due?', allergy deadline]
    amount: ['How much do I get for petrol?', mileage allowance]
    item: ['What should I bring?', 'What do I take with me?']
    food: ['What will we eat?', 'What''s on the menu?']
    company2: ['Where does the sender work?', '[[person1]]''s company']

- name: long support escalation
  fields:
    person1: person
    id1: id
    issue: *issue_values
    date1: date
    first_name1: first_name
    fix1: *fix_values
    cause: *cause_values
    large_count: int 61 240
    date2: date
    fix2: *fix_values
    amount: money 8 900
    url: url
    duration: *duration_values
    person2: person
    company: company
    phone: phone
  text: |
    {{Hello|Dear}} [[person1]],

    Thank you for your patience while we looked into case [[id1]], and I am sorry that it has taken so long. You first told us about [[issue]] on [[date1]]. My colleague [[first_name1]] suggested [[fix1]], which, as you pointed out, made no difference.

    Our engineers have since gone through the logs that you sent and found [[cause]] on our side. It affected about [[large_count]] accounts, yours among them. We put it right on [[date2]] by [[fix2]], and have seen no further errors since. You do not need to do anything.
    ?{{As an apology|To make up for it}}, we will take [[amount]] off your next bill.
    ?The full report is at [[url]]
    ?Unless we hear from you, this case will close automatically in [[duration]].

    {{Best wishes|Regards}},
    [[person2]]
    {{Senior Support Engineer|Customer Care}}, [[company]]
    ?[[phone]]
  questions:
    person1: ['Who is the customer?', 'Who is {{this|the message}} {{addressed to|for}}?', 'Who {{received|got}} this?', '{{recipient|Who was it sent to?}}']
    person2: ['Who {{sent|wrote}} this{{| message}}?', 'Who is {{this|the message}} from?', '{{sender|Who is the author?}}']
    first_name1: ['Who gave the first advice?', 'Who handled the case earlier?']
    issue: ['What did the customer report?', 'What was the complaint?']
    fix1: ['Which suggestion failed?', 'What was tried first?']
    fix2: ['How was it {{solved|fixed}} in the end?', 'What finally worked?']
    cause: ['What was the cause?', 'Why did it go wrong?']
    large_count: ['How many customers were hit?', number impacted]
    date1: ['When was it reported?', 'When did [[person1]] get in touch?']
    date2: ['When was it {{resolved|repaired}}?', fix date]
    amount: ['What discount is offered?', 'How much compensation is there?']
    duration: ['How long will the ticket stay open?', 'How long do I have to reply?']
    phone: ['What is the support phone number?', 'Which number can I ring?']

- name: long planning chat
  fields:
    first_name1: first_name
    event: *event_values
    date1: date
    first_name2: first_name
    date2: date
    room1: *room_values
    room2: *room_values
    first_name3: first_name
    company1: company
    total1: money 1000 90000
    company2: company
    total2: money 1000 90000
    task1: *task_values
    first_name4: first_name
    task2: *task_values
    large_count: int 61 240
    weekday: weekday
  text: |
    [[first_name1]]  10:0[[=int 0 9]] AM
    {{morning|hey}} all, we need to sort out the [[event]]. i had [[date1]] pencilled in
    [[first_name2]]  10:1[[=int 0 4]] AM
    that clashes with the audit. [[date2]]?
    [[first_name1]]  10:1[[=int 5 9]] AM
    {{good point|ah true}}, [[date2]] then. [[room1]] is taken so i've booked [[room2]]
    [[first_name3]]  10:2[[=int 0 9]] AM
    quotes are in: [[company1]] wants [[total1]], [[company2]] wants [[total2]]. i'd go with the second, they were great last time
    [[first_name1]]  10:3[[=int 0 4]] AM
    {{agreed|do it}}. [[first_name2]] can you [[task1]]?
    [[first_name2]]  10:3[[=int 5 9]] AM
    {{swamped|no time}} this week sorry
    [[first_name4]]  10:4[[=int 0 9]] AM
    i can take that one
    [[first_name3]]  10:5[[=int 0 4]] AM
    and i'll [[task2]]
    ?[[first_name1]] (edited): btw [[large_count]] people have signed up so far
    ?[[first_name4]] (edited): will have my bit done by [[weekday]]
  questions:
    event: ['What are they {{planning|organising}}?', event]
    date2: ['When will it take place?', 'Which date did they pick?']
    date1: ['Which date was dropped?', 'What date conflicts with the audit?']
    room2: ['Where will it be held?', venue]
    room1: ['Which space was unavailable?', 'Which room was already booked by others?']
    company2: ['Which vendor did they choose?', 'Who won the job?']
    total1: ['How much does [[company1]] charge?', '[[company1]] quote']
    total2: ['What is [[company2]]''s price?', 'How much is the chosen quote?']
    first_name4: ['Who {{will|is going to}} [[task1]]?', 'Who volunteered in place of [[first_name2]]?']
    first_name2: ['Who is too busy?', 'Who turned down a task?']
    task2: ['What will [[first_name3]] do?', '[[first_name3]]''s task']
    large_count: ['How many are coming?', headcount]
    weekday: ['When will [[first_name4]] finish?', 'When will [[first_name4]]''s task be ready?']

- name: personal letter
  fields:
    first_name1: first_name
    city1: city
    city2: city
    duration: *duration_values
    reason: *reason_values
    first_name2: first_name
    food: *food_values
    first_name3: first_name
    job: job
    first_name4: first_name
    date1: date
    first_name5: first_name
    date2: date
    street: street
    phone: phone
    first_name6: first_name
  text: |
    {{Dear|My dear|Dearest}} [[first_name1]],

    It feels like ages since I wrote, and so much has happened. We finally left [[city1]] and have been in [[city2]] for [[duration]] now. The house needs a lot of work, and the move was held up by [[reason]], but the neighbours are kind. One of them, [[first_name2]], turned up on the first evening with [[food]], which we ate sitting on boxes.

    My daughter [[first_name3]] has found work as [[job]] and seems happy. My brother [[first_name4]] is getting married on [[date1]], would you believe it, to someone called [[first_name5]]. I do hope you can visit before then. The spare room should be ready by [[date2]].
    ?Our new address is [[street]].
    ?The landline is [[phone]], when it works.

    {{With love|Yours ever|Write soon}},
    [[first_name6]]
  questions:
    first_name1: ['Who is {{this|the message}} {{addressed to|for}}?', 'Who {{received|got}} this?', '{{recipient|Who was it sent to?}}']
    first_name6: ['Who {{sent|wrote}} this{{| message}}?', 'Who is {{this|the message}} from?', '{{sender|Who is the author?}}']
    city1: ['Where did they use to live?', 'Where did they move from?']
    city2: ['Which town do they live in now?', 'Which city did they move to?']
    reason: ['What delayed the move?', 'Why was the relocation late?']
    first_name2: ['Who brought food?', 'Which neighbour welcomed them?']
    job: ['What does [[first_name3]] do?', 'What is the daughter''s job?']
    first_name4: ['Who is the writer''s sibling?', 'Who is [[first_name5]] engaged to?']
    first_name5: ['Who is [[first_name4]] marrying?', 'Who is the brother''s fiancée?']
    date1: ['When is the wedding?', wedding date]
    date2: ['When will the guest room be finished?', 'From when can [[first_name1]] stay over?']
    street: ['What street address should I write to?', postal address]
    phone: ['What is their phone number?', 'How can I ring them?']
