- name: library readme
  fields:
    app: &products ["Quillet", "Fernbox", "tarnish", "Lumora", "driftlog", "Pebblekit", "Norvane", "hexpipe", "Marlo", "Tidewell", "Kestrix", "Ondera"]
    db: &databases ["PostgreSQL", "Redis", "SQLite", "MariaDB", "MongoDB", "Cassandra", "DuckDB", "etcd"]
    py: ["3.[[=int 7 14]]"]
    install: &commands ["{{make|just|npm run|./run.sh|task}} [[=word]]", "[[=word]]ctl [[=word]] --[[=word]]"]
    start: *commands
    test: *commands
    docs: url
    bugs: url
    license: &licenses ["MIT", "Apache-2.0", "BSD-3-Clause", "GPLv3", "MPL 2.0", "ISC", "LGPL-2.1", "AGPL-3.0"]
    author: person
    node: word
  text: |
    # [[app]]
    A {{small|fast}} job queue built on **[[db]]**. Requires Python [[py]] or {{newer|later}}.

    ## {{Getting started|Development}}
    ~Run `[[install]]` to install, then `[[start]]` to launch it.
    ~?The test suite runs with `[[test]]`.
    ~See the [manual]([[docs]]) for details, and file bugs on the [tracker]([[bugs]]).

    ## License
    [[license]] © [[author]]
  questions:
    db: ["What does [[app]] store its jobs in?", "Which database do I need?"]
    py: ["What's the oldest Python I can use?", "minimum python version"]
    install: ["How do I {{install|set up}} [[app]]?", "install command"]
    start: ["How do I start it?", "What do I run after [[install]]?"]
    test: ["How do I run the tests?", "Which command checks my changes?"]
    docs: ["Where is the documentation?", "Where can I read more?"]
    bugs: ["Where do I report a problem?", "issue tracker link"]
    license: ["How is [[app]] licensed?", "Under what terms can I reuse the code?"]
    author: ["Who holds the copyright?", "Who wrote it?"]
    node: ["Which Node version is required?", "How do I uninstall it?"]

- name: contributing guide
  fields:
    branch: ["main", "develop", "next", "trunk"]
    lines: int 100 900
    format: *commands
    reviewer: person
    wait: &deadlines ["[[=int 2 90]] days", "[[=int 2 15]] {{working|business}} days", "[[=int 2 8]] weeks", "{{two|three|six}} weeks", "{{24|48|72}} hours", "{{seven|ten|thirty}} days"]
    releaser: person
    guide: ["House Rules", "The Handbook", "Conventions", "Project Notes"]
    intro: ["First Steps", "The Tour", "Orientation", "Walkthrough"]
    mail: email
  text: |
    ## Contributing
    Branch from `[[branch]]` and keep pull requests under [[lines]] lines. {{Before pushing|First}}, format with `[[format]]`.

    ~- Code reviews: **[[reviewer]]** (usually within [[wait]])
    ~?- Releases: **[[releaser]]**
    ~?- Style questions are covered in [[[guide]]]([[=url]]).
    ~?- Newcomers should begin with [[[intro]]]([[=url]]).
    ~?- Vulnerabilities go privately to <[[mail]]>.
  questions:
    branch: ["Which branch do I base my work on?", "base branch"]
    lines: ["How many lines can a PR have?", "What's the size limit for a change?"]
    format: ["How do I format my code?", "What runs the formatter?"]
    reviewer: ["Who will look at my PR?", "Who reviews code?"]
    wait: ["How long until I get feedback?", "How quickly does [[reviewer]] respond?"]
    releaser: ["Who publishes new versions?", "release manager"]
    guide: ["Which page explains coding style?", "Where are style questions answered?"]
    intro: ["I'm new, what should I read?", "Where do beginners start?"]
    mail: ["Where do I report a security hole?", "security contact"]

- name: changelog
  fields:
    new: version
    newdate: date
    added: &features ["dark mode", "CSV export", "offline sync", "two-factor login", "bulk editing", "webhooks", "PDF preview", "custom themes", "audit logs", "keyboard shortcuts", "calendar import"]
    person: person
    cause: &cause ["an expired certificate", "a full disk", "a memory leak", "a mistyped firewall rule", "a missing index", "clock drift", "a race condition", "an exhausted connection pool", "a corrupt cache file", "a failed DNS update"]
    removed: *features
    old: version
    olddate: date
    earlier: *features
    deprecated: *features
  text: |
    # Changelog
    ## [[new]] - [[newdate]]
    ### Added
    - {{Support for|New:}} [[added]] (thanks, [[person]])
    ### Fixed
    - Crash caused by [[cause]]
    ?### Removed: [[removed]]

    ## [[old]] - [[olddate]]
    - Introduced [[earlier]]
    - Deprecated [[deprecated]]
  questions:
    new: ["What is the latest version?", "Which release added [[added]]?"]
    newdate: ["When did [[new]] come out?", "When was the crash fixed?"]
    added: ["What's new in [[new]]?", "What did [[person]] contribute?"]
    person: ["Who contributed [[added]]?", "Who is credited?"]
    cause: ["Why did it crash?", "What was behind the crash?"]
    removed: ["What was taken out in [[new]]?", "Which feature was removed?"]
    old: ["Which version introduced [[earlier]]?", "When was [[deprecated]] deprecated, in which version?"]
    olddate: ["When was [[old]] released?", "date of the previous release"]
    earlier: ["What arrived in [[old]]?", "What was added on [[olddate]]?"]
    deprecated: ["What is being phased out?", "What did [[old]] deprecate?"]

- name: release announcement
  fields:
    app: *products
    version: version
    feature: *features
    paid: *features
    speed: &percentages ["[[=int 2 60]]%", "[[=int 5 50]] percent"]
    before: ["[[=int 300 900]] MB"]
    after: ["[[=int 20 290]] MB"]
    floor: version
    migrate: *commands
    end: date
    price: word
  text: |
    [[app]] [[version]] is out! {{The headline|The biggest addition}} is [[feature]], while [[paid]] now needs a Pro plan. Startup is [[speed]] faster and the download has shrunk from [[before]] to [[after]]. If you are on anything older than [[floor]], run `[[migrate]]` first. {{Support for|Maintenance of}} the old series ends on [[end]].
  questions:
    version: ["Which version was just released?", "new version number"]
    feature: ["What's the main new thing?", "What is the highlight of [[version]]?"]
    paid: ["What do I have to pay for now?", "What is Pro only?"]
    speed: ["How much quicker does it launch?", "startup improvement"]
    before: ["How big was the download before?", "previous size"]
    after: ["How large is the download now?", "What did the size drop to?"]
    floor: ["Below which version do I need to migrate?", "Versions older than what need an extra step?"]
    migrate: ["What do I run before upgrading from an old version?", "migration command"]
    end: ["When does the old series stop being supported?", "end of life date"]
    price: ["How much is the Pro plan?", "When is the next release?"]

- name: command help
  fields:
    quiet: &flag ["-{{a|b|c|d|e|f|k|m|n|p|q|r|s|t|x|z}}", "--[[=word]]", "--[[=word]]-[[=word]]"]
    dry: *flag
    recurse: *flag
    jobs: *flag
    count: int 2 60
    output: *flag
    file: file
    first: *flag
    second: *flag
    effect: &option_effects ["follow symbolic links", "skip hidden files", "overwrite existing output", "print a summary", "sort by size", "ignore case", "keep timestamps", "verify checksums", "show a progress bar", "delete empty directories"]
    other: *option_effects
    color: word
  text: |
    usage: [[=word]] [options] FILE...

    {{options|Flags}}:
    ~  [[quiet]]    {{suppress all output|print nothing}}
    ~?  [[dry]]    show what would happen without changing anything
    ~?  [[recurse]]    descend into subdirectories
    ~?  [[jobs]] N    parallel workers (default: [[count]])
    ~  [[output]] PATH    write results here (default: [[file]])
    ~?  [[first]]    [[effect]]
    ~?  [[second]]    [[other]]
  questions:
    quiet: ["How do I make it silent?", "Which option turns off messages?"]
    dry: ["How do I do a dry run?", "Which flag previews the changes?"]
    recurse: ["How do I process nested folders?", "recursive option"]
    jobs: ["Which option sets the concurrency?", "How do I use more cores?"]
    count: ["How many workers run by default?", "What is the default for [[jobs]]?"]
    output: ["How do I choose the output file?", "Which flag sets the destination?"]
    file: ["Where do results go by default?", "default of [[output]]"]
    first: ["Which option do I use to [[effect]]?", "How do I [[effect]]?"]
    effect: ["What does [[first]] do?", "What is [[first]] for?"]
    other: ["What does [[second]] do?", "meaning of [[second]]"]
    color: ["How do I turn off colours?", "Which flag prints the version?"]

- name: man page
  fields:
    app: *products
    first: *flag
    second: *flag
    conflict: *flag
    effect: *option_effects
    other: *option_effects
    variable: &variables ["{{APP|SVC|CORE|RUN}}_[[=pattern ^^^^]]"]
    path: path
    usage: int 2 60
    network: int 2 60
    author: person
  text: |
    NAME
           [[app]] - synchronise directories
    OPTIONS
           [[first]]
                  Tells the program to [[effect]].
           [[second]]
                  Use this to [[other]]. Cannot be combined with [[conflict]].
    ENVIRONMENT
           [[variable]] overrides the configuration file, normally [[path]].
    EXIT STATUS
           [[usage]] on bad arguments, [[network]] if the remote is unreachable.
    ?AUTHOR: [[author]]
  questions:
    first: ["How can I [[effect]]?", "Which switch makes it [[effect]]?"]
    second: ["How do I [[other]]?", "option to [[other]]"]
    conflict: ["What can't I use together with [[second]]?", "What conflicts with [[second]]?"]
    effect: ["What does [[first]] do?", "Why would I pass [[first]]?"]
    other: ["What is [[second]] for?", "effect of [[second]]"]
    variable: ["Which environment variable changes the config location?", "How do I point it at another config?"]
    path: ["Where is the config file?", "default configuration path"]
    usage: ["What exit code means wrong arguments?", "return code for a usage error"]
    network: ["What does it return when the server is down?", "Which status signals a connection failure?"]
    author: ["Who wrote [[app]]?", "author"]

- name: endpoint reference
  fields:
    method: ["POST", "PUT"]
    route: ["/v[[=int 1 4]]/[[=word]]", "/api/[[=word]]/orders"]
    header: ["X-Api-Key", "Authorization", "X-Token", "X-Auth"]
    size: &size ["[[=int 2 900]] MB", "[[=int 1 64]] GB", "[[=int 16 512]] KiB"]
    large: ["413", "400", "422"]
    rate: int 30 900
    limited: ["429", "503", "403"]
    expiry: &short_durations ["[[=int 2 90]] minutes", "[[=int 5 120]] seconds", "[[=int 2 12]] hours", "{{five|ten|twenty}} minutes"]
    page: int 10 50
    maximum: int 100 1000
    other: word
  text: |
    ### `[[method]] [[route]]`
    Creates an order. Send your token in the `[[header]]` header.

    ~Bodies over [[size]] are rejected with [[large]].
    ~?Each key may make [[rate]] requests per minute; further calls get [[limited]].
    ~?Tokens expire after [[expiry]].
    ~?Pages hold [[page]] items unless you ask for more, up to [[maximum]].
  questions:
    method: ["Which HTTP verb creates an order?", "request method"]
    route: ["Which path do I call to place an order?", "endpoint URL"]
    header: ["Where do I put my credentials?", "auth header"]
    size: ["How big can a request be?", "payload limit"]
    large: ["What status do I get for an oversized body?", "What happens above [[size]]?"]
    rate: ["What's the rate limit?", "How many calls can I make in a minute?"]
    limited: ["Which code means I'm throttled?", "What is returned past [[rate]] requests?"]
    expiry: ["How long is a token valid?", "token lifetime"]
    page: ["What's the default page size?", "How many items come back normally?"]
    maximum: ["What is the largest page I can request?", "max items per page"]
    other: ["Which endpoint deletes a customer?", "How long are webhooks retried?"]

- name: configuration table
  fields:
    timeout: &key ["[[=word]]_[[=word]]", "[[=word]].[[=word]]"]
    seconds: *short_durations
    retry: *key
    count: int 2 60
    cache: *key
    size: *size
    log: *key
    level: &log_levels ["debug", "info", "warn", "error", "trace", "fatal"]
    temp: *key
    path: path
    proxy: word
  text: |
    | {{Setting|Key}} | Default | Description |
    |---|---|---|
    ~| `[[timeout]]` | [[seconds]] | Time to wait for a reply |
    ~?| `[[retry]]` | [[count]] | Attempts before giving up |
    ~?| `[[cache]]` | [[size]] | Memory reserved for cached pages |
    ~?| `[[log]]` | [[level]] | Verbosity |
    ~| `[[temp]]` | [[path]] | Scratch directory |
  questions:
    timeout: ["Which setting controls the timeout?", "How do I make it wait longer?"]
    seconds: ["What's the default timeout?", "What does [[timeout]] default to?"]
    retry: ["How do I change the number of retries?", "retry setting name"]
    count: ["How many times does it try by default?", "default for [[retry]]"]
    cache: ["Which key sets the cache size?", "What do I change to cache more?"]
    size: ["How big is the cache out of the box?", "default [[cache]]"]
    log: ["How do I get more detailed logs?", "Which setting controls verbosity?"]
    level: ["What is the default log level?", "How verbose is it by default?"]
    path: ["Where do temporary files go?", "What is [[temp]] set to?"]
    proxy: ["Which setting configures a proxy?", "What is the default port?"]

- name: compose file
  fields:
    first: &services ["gateway", "scheduler", "billing", "auth", "indexer", "mailer", "search", "checkout", "inventory", "renderer", "ledger", "uploader", "notifier", "catalog"]
    second: *services
    third: *services
    image: ["[[=word]]:[[=version]]"]
    picture: ["[[=word]]:[[=version]]"]
    port: int 1024 9999
    listen: int 1024 9999
    count: int 2 60
    copies: int 2 60
    memory: *size
    ram: *size
    absent: word
  text: |
    services:
      [[first]]:
        image: [[image]]
        port: [[port]]
        replicas: [[count]]
        memory: [[memory]]
      [[second]]:
        image: [[picture]]
        port: [[listen]]
        replicas: [[copies]]
    ?    memory: [[ram]]
  questions:
    first: ["Which service listens on [[port]]?", "What runs [[image]]?"]
    second: ["Which service uses port [[listen]]?", "What has [[copies]] replicas?"]
    image: ["Which image does [[first]] use?", "[[first]] image"]
    picture: ["What container does [[second]] run?", "image for [[second]]"]
    port: ["What port is [[first]] on?", "Where does [[first]] listen?"]
    listen: ["Which port does [[second]] expose?", "[[second]] port"]
    count: ["How many instances of [[first]] are there?", "[[first]] replicas"]
    copies: ["How many copies of [[second]] run?", "replica count for [[second]]"]
    memory: ["How much RAM does [[first]] get?", "[[first]] memory limit"]
    ram: ["How much RAM does [[second]] get?", "[[second]] memory limit"]
    absent: ["What port is [[third]] on?", "How many replicas does [[third]] have?"]

- name: ini file
  fields:
    host: ip
    port: int 1024 9999
    user: username
    relay: domain
    mailport: ["25", "465", "587", "2525"]
    sender: email
    level: *log_levels
    file: path
    absent: word
  text: |
    [database]
    ~host = [[host]]
    ~?port = [[port]]
    ~?user = [[user]]

    [{{smtp|mail}}]
    ~host = [[relay]]
    ~?port = [[mailport]]
    ~?from = [[sender]]

    [logging]
    ~?level = [[level]]
    ~file = [[file]]
  questions:
    host: ["Where is the database server?", "db host"]
    port: ["Which port does the database use?", "db port"]
    user: ["Which account connects to the database?", "database login"]
    relay: ["Which server sends email?", "mail host"]
    mailport: ["What's the mail port?", "Which port is used on [[relay]]?"]
    sender: ["What address do emails come from?", "sender address"]
    level: ["How verbose is logging?", "log level"]
    file: ["Where are logs written?", "log location"]
    absent: ["What is the database password?", "Which port does the cache use?"]

- name: json manifest
  fields:
    name: *products
    version: version
    author: person
    license: *licenses
    main: ["[[=word]].js"]
    build: *commands
    test: *commands
    node: version
    absent: word
  text: |
    {
      "name": "[[name]]",
    ~  "version": "[[version]]",
    ~?  "author": "[[author]]",
    ~?  "license": "[[license]]",
    ~?  "main": "[[main]]",
    ~  "scripts": { "build": "[[build]]", "test": "[[test]]" },
    ~?  "engines": { "node": "[[node]]" },
      "private": true
    }
  questions:
    name: ["What is the package called?", "project name"]
    version: ["Which version is [[name]] at?", "package version"]
    author: ["Who made it?", "Who is the author?"]
    license: ["Which licence applies?", "How is it licensed?"]
    main: ["What's the entry point?", "main file"]
    build: ["What does the build script run?", "How is it compiled?"]
    test: ["What runs the tests?", "test command"]
    node: ["Which Node do I need?", "required runtime version"]
    absent: ["What does the lint script run?", "What's the homepage?"]

- name: environment file
  fields:
    owner: person
    host: ip
    pool: int 2 60
    cache: ip
    ttl: int 61 900
    admin: email
    port: int 1024 9999
    metrics: int 1024 9999
    limit: *size
    absent: word
  text: |
    # {{staging|production}} settings, ask [[owner]] before editing
    ~DB_HOST=[[host]]
    ~?DB_POOL_SIZE=[[pool]]
    ~?CACHE_HOST=[[cache]]
    ~CACHE_TTL_SECONDS=[[ttl]]
    ~?ADMIN_EMAIL=[[admin]]
    ~?HTTP_PORT=[[port]]
    ~?METRICS_PORT=[[metrics]]
    ~?UPLOAD_LIMIT=[[limit]]
  questions:
    owner: ["Who do I check with before changing this?", "Who owns the file?"]
    host: ["What's the database address?", "db host"]
    pool: ["How many database connections are pooled?", "pool size"]
    cache: ["Where does the cache run?", "cache server"]
    ttl: ["How many seconds are entries cached?", "cache expiry"]
    admin: ["How do I reach the administrator?", "admin address"]
    port: ["Which port serves web traffic?", "HTTP port"]
    metrics: ["Where do I scrape metrics, which port?", "monitoring port"]
    limit: ["How large can an upload be?", "max file size"]
    absent: ["What's the SMTP port?", "Which region is used?"]

- name: server log
  fields:
    start: time
    service: *services
    pid: int 200 60000
    user: username
    address: ip
    rejected: username
    slow: *services
    latency: ["[[=int 900 9000]] ms"]
    failure: time
    broken: *services
    code: &error_codes ["E[[=int 1 99]]", "F[[=int 10 60]]", "ERR_[[=int 100 999]]", "0x[[=pattern ####]]"]
    cause: *cause
  text: |
    [[start]] INFO  [[[service]]] started, pid [[pid]]
    [[=time]] INFO  user [[user]] logged in from [[address]]
    ?[[=time]] WARN  login rejected for [[rejected]]
    [[=time]] WARN  [[[slow]]] response took [[latency]]
    [[failure]] ERROR [[[broken]]] aborted with [[code]]: [[cause]]
  questions:
    start: ["When did [[service]] come up?", "start time"]
    service: ["Which service has pid [[pid]]?", "What started at [[start]]?"]
    pid: ["What's the process id?", "pid of [[service]]"]
    user: ["Who signed in successfully?", "Who connected from [[address]]?"]
    address: ["Where did [[user]] connect from?", "client IP"]
    rejected: ["Whose login failed?", "Who was denied?"]
    slow: ["Which component was slow?", "What took [[latency]]?"]
    latency: ["How slow was [[slow]]?", "response time"]
    failure: ["When did [[broken]] fail?", "time of the error"]
    broken: ["What crashed?", "Which service logged an error?"]
    code: ["What's the error code?", "Which code did [[broken]] give?"]
    cause: ["Why did [[broken]] stop?", "What went wrong?"]

- name: build failure
  fields:
    build: int 100 9999
    runner: ["[[=word]]-[[=int 1 20]]"]
    passed: int 100 900
    failed: int 2 60
    skipped: int 2 60
    time: *short_durations
    file: ["src/[[=word]].py"]
    line: int 61 999
    cause: *cause
    fix: &fix ["restart the workers", "clear the cache", "roll back the release", "rotate the keys", "raise the memory limit", "drain the node", "rebuild the index", "switch to the replica", "flush the queue", "disable the plugin"]
    absent: word
  text: |
    Build #[[build]] on [[runner]]
    [[passed]] passed, [[failed]] failed, [[skipped]] skipped in [[time]]
      File "[[file]]", line [[line]]
    {{RuntimeError|IOError}}: cannot continue because of [[cause]]
    ?hint: [[fix]] and try again
  questions:
    build: ["Which build is this?", "build number"]
    runner: ["Which machine ran it?", "Where did the build run?"]
    passed: ["How many tests succeeded?", "passing tests"]
    failed: ["How many tests broke?", "number of failures"]
    skipped: ["How many were not run?", "skipped count"]
    time: ["How long did the run take?", "duration"]
    file: ["Which file raised the error?", "Where should I look, in which file?"]
    line: ["On which line did it fail?", "line number"]
    cause: ["Why did it fail?", "What's the reason for the error?"]
    fix: ["How do I fix this?", "What does it suggest?"]
    absent: ["Who triggered the build?", "What was the coverage?"]

- name: bug report
  fields:
    bad: version
    feature: *features
    delay: *short_durations
    good: version
    fine: *features
    system: ["Windows 11", "Ubuntu 22.04", "macOS 14", "Fedora 40", "Debian 12"]
    browser: ["Firefox", "Chrome", "Safari", "Edge"]
    fix: *fix
    maintainer: person
    cause: *cause
    next: version
  text: |
    **{{Describe the bug|Summary}}**
    Since updating to [[bad]], [[feature]] hangs for about [[delay]]. It was fine in [[good]]. [[fine]] still works.

    ~OS :: [[system]]
    ~?Browser :: [[browser]]
    ~?Workaround :: [[fix]]

    > [[maintainer]] commented: Looks like [[cause]]. Patch planned for [[next]].
  questions:
    bad: ["Which version has the bug?", "When did it start, in which release?"]
    feature: ["What is broken?", "Which feature freezes?"]
    delay: ["How long does it freeze?", "How long is the hang?"]
    good: ["What's the last working version?", "Which release can I downgrade to?"]
    fine: ["What is unaffected?", "What still works?"]
    system: ["Which platform is the reporter on?", "operating system"]
    browser: ["Which browser was used?", "browser"]
    fix: ["What can I do in the meantime?", "How do I get around it?"]
    maintainer: ["Who replied?", "Who diagnosed it?"]
    cause: ["What's the suspected reason?", "What does [[maintainer]] blame?"]
    next: ["Which version will fix it?", "When is the patch coming?"]

- name: incident timeline
  fields:
    service: *services
    date: date
    alert: ["09:[[=int 10 19]]"]
    ack: ["09:[[=int 20 39]]"]
    oncall: person
    lead: person
    fix: *fix
    end: ["[[=int 10 15]]:[[=int 10 59]]"]
    cause: *cause
    guess: *cause
    share: *percentages
    absent: word
  text: |
    Postmortem: [[service]] outage, [[date]]
    @@ [[alert]] monitoring fires
    @@ [[ack]] [[oncall]] acknowledges
    @@ [[=time]] [[lead]] takes command and decides to [[fix]]
    @@ [[end]] traffic back to normal

    The outage was {{traced to|the result of}} [[cause]], not [[guess]] as first assumed.
    ?About [[share]] of customers were affected.
  questions:
    service: ["What went down?", "Which system had the outage?"]
    date: ["On what day did it happen?", "incident date"]
    alert: ["When was the problem detected?", "What time did the alarm go off?"]
    ack: ["When did [[oncall]] respond?", "acknowledgement time"]
    oncall: ["Who responded first?", "Who picked up the page?"]
    lead: ["Who ran the incident?", "Who chose to [[fix]]?"]
    fix: ["What did they decide to do?", "How was it mitigated?"]
    end: ["When was it resolved?", "When did [[service]] recover?"]
    cause: ["What was the root cause?", "Why did [[service]] go down?"]
    guess: ["What was wrongly suspected?", "What did they think it was at first?"]
    share: ["How many users were hit?", "customer impact"]
    absent: ["How much revenue was lost?", "Who wrote the postmortem?"]

- name: runbook
  fields:
    service: *services
    latency: ["[[=int 200 900]] ms"]
    slow: *fix
    disk: ["[[=int 70 95]]%"]
    full: *fix
    dead: *fix
    never: *fix
    check: *commands
    wait: *short_durations
    first: person
    second: person
  text: |
    Runbook: [[service]] alerts
    ~If latency stays above [[latency]], [[slow]].
    ~?When disk usage passes [[disk]], [[full]].
    ~?If health checks fail, [[dead]].
    Never [[never]] during business hours. Confirm recovery with `[[check]]`. Still broken after [[wait]]? Page [[first]]; if there's no answer, try [[second]].
  questions:
    latency: ["What latency is too high?", "At what response time should I [[slow]]?"]
    slow: ["What do I do when it's slow?", "How do I handle high latency?"]
    disk: ["What's the disk threshold?", "How full may the disk get?"]
    full: ["What should I do if storage is running out?", "action for disk alerts"]
    dead: ["What if the health check is failing?", "What do I do when it's unhealthy?"]
    never: ["What must I avoid in the daytime?", "What's forbidden during business hours?"]
    check: ["How do I verify it's working again?", "recovery check"]
    wait: ["How long before I escalate?", "When do I page [[first]]?"]
    first: ["Who do I escalate to?", "Who do I call first?"]
    second: ["Who is the backup?", "Who do I try if [[first]] doesn't pick up?"]

- name: router setup steps
  fields:
    socket: ["WAN", "yellow", "leftmost", "uplink"]
    button: &buttons ["Menu", "Start", "Mode", "Select", "Eco", "Power", "Set", "Timer", "Link", "Boost"]
    hold: int 3 20
    ready: ["green", "white", "blue"]
    address: ip
    user: username
    tab: &tab ["Settings", "Account", "Advanced", "Privacy", "Tools", "General", "Profile", "Devices", "Manage"]
    update: *tab
    error: ["red", "amber", "purple"]
    absent: word
  text: |
    Setting up your router
    @@ Plug the modem into the [[socket]] socket.
    @@ Hold [[button]] for [[hold]] seconds until the light turns [[ready]].
    @@ Browse to [[address]] and sign in as [[user]].
    @@ Open [[tab]] to rename your network.
    ?@@ Firmware updates are under [[update]].
    A [[error]] light means there is no internet connection.
  questions:
    socket: ["Which socket does the modem go in?", "Where do I connect the modem?"]
    button: ["Which button do I press?", "What do I hold down?"]
    hold: ["For how many seconds do I press [[button]]?", "How long do I hold it?"]
    ready: ["What colour should the light become?", "Which colour tells me to let go?"]
    address: ["Where is the admin page?", "What do I type in my browser?"]
    user: ["What's the login name?", "default username"]
    tab: ["Where do I change the Wi-Fi name?", "Which menu renames the network?"]
    update: ["Where do I upgrade the firmware?", "firmware menu"]
    error: ["Which colour means I'm offline?", "What light shows a lost connection?"]
    absent: ["What's the default password?", "How do I set up a guest network?"]

- name: washer troubleshooting
  fields:
    drain: *error_codes
    blocked: &fault ["a blocked filter", "a loose cable", "a kinked hose", "a blown fuse", "limescale build-up", "a worn seal", "an uneven floor", "a dirty sensor", "a jammed motor", "low voltage"]
    unblock: &remedy ["clean the filter", "unplug it for a minute", "tighten the rear screws", "replace the gasket", "run a rinse cycle", "level the feet", "check the fuse", "wipe the sensor", "empty the tray", "call an engineer"]
    noise: *fault
    quiet: *remedy
    leak: *fault
    start: *error_codes
    restart: *remedy
    phone: phone
    absent: word
  text: |
    TROUBLESHOOTING
    ~Won't drain ([[drain]]): usually [[blocked]]. To fix it, [[unblock]].
    ~?Loud noise: {{caused by|points to}} [[noise]]. You should [[quiet]].
    ~?Water on the floor: the likely reason is [[leak]].
    ~?Won't start ([[start]]): [[restart]].
    If nothing helps, ring [[phone]].
  questions:
    drain: ["Which code shows for a drainage problem?", "What's displayed when water won't empty?"]
    blocked: ["Why won't it drain?", "What causes [[drain]]?"]
    unblock: ["How do I clear [[drain]]?", "What do I do if water stays in the drum?"]
    noise: ["Why is my machine so loud?", "What causes the racket?"]
    quiet: ["How do I stop the noise?", "What should I do if it's loud?"]
    leak: ["Why is it leaking?", "What causes puddles?"]
    start: ["What code appears when it won't turn on?", "code for a start failure"]
    restart: ["What do I do about [[start]]?", "It won't switch on, what should I try?"]
    phone: ["What number do I call for help?", "service line"]
    absent: ["Why does it smell?", "What do I do if the door is stuck?"]

- name: coffee machine care
  fields:
    app: *products
    tank: ["[[=float 1 3]] litres"]
    heat: ["[[=int 20 90]] seconds"]
    power: *buttons
    descale: &frequencies ["every [[=int 2 9]] months", "once a week", "twice a year", "monthly", "daily", "every [[=int 2 6]] weeks", "annually", "quarterly"]
    filter: *frequencies
    button: *buttons
    remedy: *remedy
    idle: ["[[=int 10 60]] minutes"]
    warranty: &term ["[[=int 3 36]] months", "[[=int 2 10]] years", "{{two|three|five}} years", "one year"]
    absent: word
  text: |
    Your [[app]] holds [[tank]] of water and is ready [[heat]] after you press [[power]]. Descale it [[descale]] and swap the filter [[filter]]. To begin descaling, hold [[button]]. Should the coffee come out cold, [[remedy]]. The machine turns itself off after [[idle]].
    ?It is guaranteed for [[warranty]].
  questions:
    tank: ["How big is the tank?", "water capacity"]
    heat: ["How long does it take to warm up?", "heat-up time"]
    power: ["How do I switch it on?", "Which button starts it heating?"]
    descale: ["How often do I remove limescale?", "descaling interval"]
    filter: ["How often does the filter need replacing?", "When do I change the filter?"]
    button: ["Which button starts descaling?", "What do I hold to descale?"]
    remedy: ["What if my drink isn't hot?", "How do I fix cold coffee?"]
    idle: ["When does it shut down automatically?", "auto-off time"]
    warranty: ["How long is the warranty?", "How long am I covered?"]
    absent: ["How much does it weigh?", "How often do I clean the grinder?"]

- name: subscription faq
  fields:
    trial: *deadlines
    basic: money 5 400
    team: money 5 400
    tab: *tab
    keep: *term
    student: *percentages
    charity: *percentages
    mail: email
    absent: word
  text: |
    {{FAQ|Common questions}}
    ~Q: Can I try it? A: Yes, free for [[trial]].
    ~?Q: What does it cost? A: Basic is [[basic]] a month and Team is [[team]].
    ~?Q: Leaving? A: Go to [[tab]] and choose Cancel. We keep your files for [[keep]].
    ~?Q: Any discounts? A: Students get [[student]] off, charities [[charity]].
    ~Q: Need a human? A: Write to [[mail]].
  questions:
    trial: ["How long is the trial?", "How long can I use it without paying?"]
    basic: ["How much is Basic?", "price of the Basic plan"]
    team: ["What would I pay for Team?", "Team price"]
    tab: ["Where do I end my subscription?", "Which page lets me cancel?"]
    keep: ["How long is my data stored after I quit?", "data retention"]
    student: ["What do I save as a student?", "student discount"]
    charity: ["What reduction do nonprofits get?", "charity discount"]
    mail: ["How do I contact support?", "support address"]
    absent: ["How much is Enterprise?", "What discount do pensioners get?"]

- name: leave policy
  fields:
    full: int 21 35
    part: int 11 20
    carry: int 2 10
    lapse: date
    approver: &role ["your line manager", "the finance team", "the site supervisor", "Human Resources", "the duty officer", "the department head", "the legal team", "the help desk", "the office manager"]
    notice: *deadlines
    sick: *role
    time: time
    note: ["[[=int 3 9]] days"]
    parental: ["[[=int 6 26]] weeks"]
    absent: word
  text: |
    {{Time off|LEAVE POLICY}}
    Full-time staff {{accrue|receive}} [[full]] days a year and part-time staff [[part]]. Up to [[carry]] unused days roll over, but they lapse on [[lapse]]. Requests go to [[approver]] at least [[notice]] ahead.

    If you are ill, tell [[sick]] by [[time]]. A doctor's note is needed after [[note]].
    ?New parents may take [[parental]] on full pay.
  questions:
    full: ["How many vacation days do I get working full time?", "full-time allowance"]
    part: ["How many days do part-timers get?", "part-time holiday"]
    carry: ["How many days can I take into next year?", "carry-over limit"]
    lapse: ["When do leftover days expire?", "By when must I use carried days?"]
    approver: ["Who approves my holiday?", "Who do I ask for time off?"]
    notice: ["How far in advance do I book leave?", "How much notice do I give?"]
    sick: ["Who do I call when I'm sick?", "Who needs to know I'm unwell?"]
    time: ["By when must I call in sick?", "deadline for reporting illness"]
    note: ["When do I need a medical certificate?", "How long can I be off without a note?"]
    parental: ["How long is parental leave?", "How much time do I get for a new baby?"]
    absent: ["How much bereavement leave is there?", "Who approves sabbaticals?"]

- name: travel policy
  fields:
    hotel: money 5 400
    capital: money 5 400
    city: city
    meals: money 5 400
    flight: ["[[=int 5 12]] hours"]
    agency: company
    approver: *role
    deadline: *deadlines
    proof: &documents ["a photo ID", "the original receipt", "a signed form", "a bank statement", "proof of address", "a written statement", "a reference letter", "the booking confirmation"]
    payment: *deadlines
    absent: word
  text: |
    Business travel
    ~@@ Hotels are capped at [[hotel]] a night ([[capital]] in [[city]]).
    ~?@@ Meals: up to [[meals]] daily.
    ~?@@ Business class is allowed only on flights over [[flight]].
    ~@@ Book through [[agency]].
    ~?@@ Trips abroad need sign-off from [[approver]].
    ~?@@ Submit claims within [[deadline]], attaching [[proof]]. We pay within [[payment]].
  questions:
    hotel: ["How much can I normally spend on a room?", "standard hotel limit"]
    capital: ["What's the hotel cap in [[city]]?", "How much may a night in [[city]] cost?"]
    city: ["Where does a different hotel limit apply?", "Where is the cap [[capital]]?"]
    meals: ["What's my food allowance?", "per diem"]
    flight: ["How long must a flight be for business class?", "Above what duration can I upgrade?"]
    agency: ["Who do I book with?", "travel agent"]
    approver: ["Who approves international travel?", "Whose permission do I need to go overseas?"]
    deadline: ["How long do I have to file expenses?", "claim deadline"]
    proof: ["What do I include with my claim?", "What evidence is required?"]
    payment: ["How soon do I get my money back?", "reimbursement time"]
    absent: ["What's the mileage rate?", "How much can I spend on taxis?"]

- name: returns policy
  fields:
    window: *deadlines
    sale: *deadlines
    proof: *documents
    excluded: ["underwear", "gift cards", "earrings", "custom orders", "cosmetics", "cut fabric", "swimwear", "fresh food"]
    postage: money 3 15
    fee: *percentages
    refund: *deadlines
    address: street
    warranty: *term
    absent: word
  text: |
    Changed your mind? Send it back within [[window]], or [[sale]] for sale items, together with [[proof]]. We can't take back [[excluded]]. Postage costs [[postage]], and opened electronics carry a [[fee]] restocking charge. {{Expect your refund|The money reaches your card}} [[refund]] after the parcel arrives at [[address]].
    ?Faulty goods are covered for [[warranty]].
  questions:
    window: ["How long do I have to return a full-price item?", "standard return window"]
    sale: ["How long can I return something discounted?", "return period for sale goods"]
    proof: ["What do I put in the parcel?", "What must accompany a return?"]
    excluded: ["What can't be returned?", "Which items are final sale?"]
    postage: ["How much is return shipping?", "What do I pay to send it back?"]
    fee: ["What's deducted if I opened the box?", "restocking fee"]
    refund: ["When do I get my money?", "How long do refunds take?"]
    address: ["Where do I send it?", "returns address"]
    warranty: ["How long are defects covered?", "warranty length"]
    absent: ["How much is express delivery?", "What's the phone number?"]

- name: security policy
  fields:
    length: int 8 14
    admin: int 15 24
    rotate: *frequencies
    vault: *products
    tries: int 3 7
    lock: *short_durations
    idle: *short_durations
    lost: *role
    report: *deadlines
    phish: email
    absent: word
  text: |
    1. Passwords. Use at least [[length]] characters ([[admin]] for administrators) and change them [[rotate]]. Store them only in [[vault]].
    2. Lockout. After [[tries]] wrong attempts an account is frozen for [[lock]].
    3. Devices. Screens must lock after [[idle]]. Report lost equipment to [[lost]] within [[report]].
    ?4. Suspicious messages should be forwarded to [[phish]].
  questions:
    length: ["How long must my password be?", "minimum password length"]
    admin: ["How many characters do admins need?", "admin password length"]
    rotate: ["How often do I pick a new password?", "rotation interval"]
    vault: ["Where should I keep passwords?", "Which password manager do we use?"]
    tries: ["How many failed logins are allowed?", "How many tries do I get?"]
    lock: ["How long am I locked out?", "lockout duration"]
    idle: ["How soon must my screen lock?", "idle timeout"]
    lost: ["Who do I tell if my laptop goes missing?", "Who handles lost devices?"]
    report: ["How quickly must I report a missing phone?", "deadline for reporting a loss"]
    phish: ["Where do I send phishing emails?", "What address takes scam reports?"]
    absent: ["Which VPN do we use?", "How often is security training?"]

- name: lease clauses
  fields:
    landlord: person
    tenant: person
    address: street
    start: date
    term: *term
    rent: money 500 3000
    late: money 10 90
    deposit: money 900 5000
    back: *deadlines
    notice: *deadlines
    banned: &prohibited_items ["candles", "smoking", "barbecues", "glass bottles", "drones", "electric scooters", "loudspeakers", "portable heaters", "fireworks"]
    absent: word
  text: |
    This lease is made between [[landlord]] ("Landlord") and [[tenant]] ("Tenant") for the premises at [[address]], commencing [[start]] for a term of [[term]].
    §2 Tenant shall pay [[rent]] monthly. Overdue rent incurs a charge of [[late]].
    §3 A deposit of [[deposit]] shall be returned within [[back]] of vacating.
    §4 Either party may terminate on [[notice]] written notice.
    ?§5 Tenant shall not permit [[banned]] on the premises.
  questions:
    landlord: ["Who owns the property?", "Who is [[tenant]] renting from?"]
    tenant: ["Who is renting?", "Who will live at [[address]]?"]
    address: ["Where is the flat?", "property address"]
    start: ["When can I move in?", "start date"]
    term: ["How long does the tenancy last?", "lease length"]
    rent: ["What do I pay each month?", "rent"]
    late: ["What's the penalty for paying late?", "late fee"]
    deposit: ["How much is held as security?", "deposit amount"]
    back: ["When do I get my deposit back?", "How long can [[landlord]] keep the deposit?"]
    notice: ["How much warning do I give before moving out?", "notice period"]
    banned: ["What isn't allowed?", "What does the lease prohibit?"]
    absent: ["Who pays for electricity?", "How much is parking?"]

- name: services agreement
  fields:
    supplier: company
    client: company
    due: *deadlines
    interest: *percentages
    cap: money 500 90000
    cure: *deadlines
    secret: *term
    law: country
    venue: city
    absent: word
  text: |
    [[supplier]] (the Supplier) will provide services to [[client]] (the Customer). Invoices fall due [[due]] after receipt, after which interest accrues at [[interest]]. The Supplier's aggregate liability shall not exceed [[cap]]. A party in breach has [[cure]] to remedy it. Confidentiality obligations survive for [[secret]] after termination. This Agreement is governed by the laws of [[law]]{{, and disputes shall be heard in|; arbitration takes place in}} [[venue]].
  questions:
    supplier: ["Who does the work?", "Who is the vendor?"]
    client: ["Who is buying the services?", "Who pays [[supplier]]?"]
    due: ["How long do we have to pay?", "payment terms"]
    interest: ["What rate applies to overdue bills?", "late interest"]
    cap: ["What's the most [[supplier]] can owe in damages?", "liability cap"]
    cure: ["How long is there to fix a violation?", "cure period"]
    secret: ["How long must we keep things secret afterwards?", "NDA duration"]
    law: ["Which country's law applies?", "governing law"]
    venue: ["Where would a dispute be settled?", "venue"]
    absent: ["When was it signed?", "What is the hourly rate?"]

- name: insurance summary
  fields:
    policy: id
    buildings: money 500 90000
    contents: money 500 90000
    bikes: money 200 2000
    excess: money 5 400
    premium: money 5 400
    covered: &peril ["flooding", "theft", "fire", "storm damage", "vandalism", "subsidence", "accidental damage", "mould", "frost damage"]
    excluded: *peril
    claim: *deadlines
    cooling: *deadlines
    absent: word
  text: |
    Policy [[policy]] - {{key facts|summary of cover}}
    ~Buildings :: [[buildings]]
    ~?Contents :: [[contents]]
    ~?Bicycles :: [[bikes]]
    ~?Excess :: [[excess]]
    ~Annual premium :: [[premium]]
    You are insured against [[covered]] but not [[excluded]]. Notify us within [[claim]] of a loss. You may cancel without charge in the first [[cooling]].
  questions:
    policy: ["What's my policy number?", "policy reference"]
    buildings: ["How much is the house itself insured for?", "buildings limit"]
    contents: ["How much are my belongings covered for?", "contents cover"]
    bikes: ["What's the limit for my bike?", "bicycle cover"]
    excess: ["What's my deductible?", "How much of a claim do I pay myself?"]
    premium: ["What does it cost per year?", "price of the policy"]
    covered: ["What am I protected from?", "What is covered?"]
    excluded: ["What isn't covered?", "What is excluded?"]
    claim: ["How long do I have to make a claim?", "claim deadline"]
    cooling: ["How long can I back out for free?", "cooling-off period"]
    absent: ["What's the limit for jewellery?", "When does it renew?"]

- name: syllabus
  fields:
    teacher: person
    assistant: person
    day: weekday
    office: weekday
    time: time
    homework: ["[[=int 10 29]]%"]
    midterm: ["[[=int 30 45]]%"]
    final: date
    first: &topic ["pricing", "data privacy", "risk analysis", "supply chains", "negotiation", "market research", "forecasting", "ethics", "accessibility", "quality control"]
    second: *topic
    penalty: ["[[=int 2 9]] points"]
    absent: word
  text: |
    [[=pattern ^^^ ###]] {{Syllabus|Course outline}}
    Taught by [[teacher]], assisted by [[assistant]]. Lectures are on [[day]]; office hours are [[office]] at [[time]].

    Grading: homework [[homework]], midterm [[midterm]], the rest from the final on [[final]].
    Week 1 - [[first]]
    Week 2 - [[second]]
    ?Late work loses [[penalty]] per day.
  questions:
    teacher: ["Who is the professor?", "Who teaches the course?"]
    assistant: ["Who is the TA?", "Who helps [[teacher]]?"]
    day: ["Which day is class?", "When are lectures?"]
    office: ["Which day can I drop in on the instructor?", "office hours day"]
    time: ["What time are office hours?", "At what time can I see [[teacher]]?"]
    homework: ["How much do assignments count?", "homework weight"]
    midterm: ["What is the midterm worth?", "midterm share"]
    final: ["When is the last exam?", "final date"]
    first: ["What do we start with?", "week 1 topic"]
    second: ["What's covered in the second week?", "What comes after [[first]]?"]
    penalty: ["What do I lose for handing in late?", "late penalty"]
    absent: ["Which textbook do I need?", "What's covered in week 5?"]

- name: slide outline
  fields:
    speaker: person
    revenue: money 500 90000
    growth: *percentages
    best: country
    worst: country
    costs: money 500 90000
    risk: &risk ["late supplier deliveries", "staff shortages", "a pending permit", "rising material costs", "unclear requirements", "bad weather", "a hiring freeze", "missing test data"]
    priority: &task ["the data migration", "the security audit", "user training", "the pilot", "load testing", "the vendor contract", "the style guide", "the budget review", "the site survey"]
    owner: person
    absent: word
  text: |
    Slide 1: Quarterly review ([[speaker]])
    Slide 2: Results
      - Revenue [[revenue]]
        - up [[growth]] on last year
        - strongest in [[best]], weakest in [[worst]]
      - Costs [[costs]]
    Slide 3: Outlook
      - Main risk
        - [[risk]]
      - Priority
        - [[priority]]
    ?      - led by [[owner]]
  questions:
    speaker: ["Who is presenting?", "speaker"]
    revenue: ["How much did we bring in?", "sales figure"]
    growth: ["How much did sales rise?", "year-on-year growth"]
    best: ["Which market did best?", "top country"]
    worst: ["Where did we do worst?", "Which market lagged?"]
    costs: ["How much did we spend?", "expenses"]
    risk: ["What's the biggest threat?", "What could go wrong?"]
    priority: ["What will we focus on next?", "top priority"]
    owner: ["Who is in charge of [[priority]]?", "Who leads the priority work?"]
    absent: ["What's the headcount?", "How many customers left?"]

- name: project status
  fields:
    app: *products
    done: *task
    finisher: person
    active: *task
    worker: person
    due: date
    blocked: *task
    risk: *risk
    spent: money 1000 9000
    budget: money 10000 90000
    old: date
    new: date
    absent: word
  text: |
    Project [[app]], {{weekly update|status report}}
    ~Done: [[done]] ([[finisher]])
    ~?In progress: [[active]] ([[worker]]), due [[due]]
    ~?Blocked: [[blocked]], held up by [[risk]]
    We have used [[spent]] of the [[budget]] budget. Launch has moved from [[old]] to [[new]].
  questions:
    done: ["What has been completed?", "What did [[finisher]] finish?"]
    finisher: ["Who handled [[done]]?", "Who completed their task?"]
    active: ["What is [[worker]] working on?", "What's under way?"]
    worker: ["Who owns [[active]]?", "Who is doing [[active]]?"]
    due: ["When should [[active]] be ready?", "deadline for [[active]]"]
    blocked: ["What is stuck?", "What can't proceed?"]
    risk: ["Why is [[blocked]] stalled?", "What's the blocker?"]
    spent: ["How much has gone so far?", "spend to date"]
    budget: ["How much money is there in total?", "overall budget"]
    old: ["When was launch originally planned?", "previous go-live date"]
    new: ["When do we go live now?", "new launch date"]
    absent: ["Who sponsors [[app]]?", "How big is the team?"]

- name: building inspection
  fields:
    date: date
    inspector: person
    client: person
    roof: &defect ["hairline cracks", "surface rust", "water staining", "loose fixings", "peeling paint", "rot", "missing sealant", "heavy wear"]
    roofcost: money 500 90000
    basement: *defect
    moisture: *percentages
    windows: *defect
    windowcost: money 5 400
    age: ["[[=int 3 30]] years"]
    again: *deadlines
    absent: word
  text: |
    Inspected [[date]] by [[inspector]] for [[client]]

    ~ROOF: [[roof]] noted. Estimated repair [[roofcost]].
    ~?BASEMENT: shows [[basement]]; moisture reading [[moisture]].
    ~?WINDOWS: [[windows]] on the north side, about [[windowcost]] to put right.
    ~?BOILER: [[age]] old, working.

    Reinspect within [[again]].
  questions:
    date: ["When was the visit?", "inspection date"]
    inspector: ["Who checked the house?", "inspector"]
    client: ["Who ordered the report?", "Who was it prepared for?"]
    roof: ["What's wrong with the roof?", "roof findings"]
    roofcost: ["How much will the roof cost to fix?", "roof estimate"]
    basement: ["What was found in the cellar?", "basement problem"]
    moisture: ["How damp is the basement?", "moisture level"]
    windows: ["What's the matter with the windows?", "What costs [[windowcost]] to repair?"]
    windowcost: ["What will the window work cost?", "window estimate"]
    age: ["How old is the heating system?", "boiler age"]
    again: ["How soon is another check needed?", "follow-up deadline"]
    absent: ["What's wrong with the chimney?", "How much will rewiring cost?"]

- name: reagent storage
  fields:
    frozen: &cold ["-[[=int 5 80]] °C", "-[[=int 5 40]]°F", "−[[=int 10 70]] °C", "-[[=int 2 30]]°C"]
    shelf: *term
    shipping: *cold
    thaw: ["[[=int 2 22]] °C"]
    minutes: *short_durations
    use: *deadlines
    maximum: ["[[=int 25 60]] °C"]
    gear: ["nitrile gloves", "safety goggles", "a face shield", "a lab coat", "insulated gloves"]
    waste: &place ["the front desk", "the basement", "the mail room", "the east lobby", "the garage", "the rear courtyard", "the supply cupboard", "the loading bay", "the staff kitchen", "the annex", "Room [[=int 100 480]]"]
    absent: word
  text: |
    {{STORAGE AND HANDLING|Storage}}
    Keep unopened vials at [[frozen]], where they last [[shelf]]. They are shipped at [[shipping]]. Thaw at [[thaw]] for [[minutes]]; once thawed, use within [[use]]. Never expose to more than [[maximum]].
    ?Wear [[gear]] when handling. Take waste to [[waste]].
  questions:
    frozen: ["How cold should I store sealed vials?", "storage temperature"]
    shelf: ["How long do they keep unopened?", "shelf life"]
    shipping: ["At what temperature are they transported?", "transit temperature"]
    thaw: ["What temperature do I defrost at?", "thawing temperature"]
    minutes: ["How long does defrosting take?", "thaw time"]
    use: ["How long is it good after thawing?", "How soon must I use a defrosted vial?"]
    maximum: ["What's the hottest it can get?", "upper temperature limit"]
    gear: ["What protection do I need?", "What should I put on?"]
    waste: ["Where do I dispose of it?", "Where do used vials go?"]
    absent: ["What's the dose?", "Who manufactures it?"]

- name: battery safety
  fields:
    low: ["-[[=int 15 40]]{{ |}}°C"]
    high: ["[[=int 40 70]] °C"]
    charge: ["-[[=int 1 14]] °C"]
    level: *percentages
    often: *frequencies
    agent: ["dry sand", "a powder extinguisher", "a fire blanket"]
    wrong: ["water", "foam", "a wet cloth"]
    time: ["[[=int 2 9]] hours"]
    absent: word
  text: |
    WARNING
    ~@@ Operate between [[low]] and [[high]].
    ~?@@ Do not charge below [[charge]].
    ~?@@ For long storage, discharge to [[level]] and top up [[often]].
    ~@@ In case of fire use [[agent]], never [[wrong]].
    ~?@@ A full charge takes [[time]].
  questions:
    low: ["What's the coldest I can use it in?", "minimum operating temperature"]
    high: ["How hot can it be during use?", "maximum operating temperature"]
    charge: ["What's the lowest temperature for charging?", "Below what is it too cold to charge?"]
    level: ["How full should it be when I put it away?", "storage charge level"]
    often: ["How often do I recharge a stored pack?", "top-up interval"]
    agent: ["How do I put it out if it burns?", "What do I use on a fire?"]
    wrong: ["What must I not use on flames?", "What should be avoided in a fire?"]
    time: ["How long does charging take?", "charge time"]
    absent: ["What's the voltage?", "How many cycles does it last?"]

- name: house rules
  fields:
    arrive: ["{{2|3|4|5}}{{pm| PM}}"]
    leave: ["{{9|10|11}}{{am|:30}}"]
    keys: *place
    code: pattern ####
    wifi: ["[[=word]]_[[=int 1 99]]"]
    password: ["[[=word]][[=int 100 999]]"]
    quiet: ["{{9|10|11}} p.m.", "22:{{00|30}}"]
    banned: *prohibited_items
    bins: *place
    day: weekday
    host: person
    absent: word
  text: |
    Welcome! A few things:
    ~Arrive any time after [[arrive]]; please be gone by [[leave]].
    ~?Keys are in [[keys]], box code [[code]].
    ~?Wifi is [[wifi]], password [[password]].
    ~No noise after [[quiet]], and no [[banned]] please.
    ~?Rubbish goes to [[bins]] on [[day]].
    Problems? Text [[host]].
  questions:
    arrive: ["When can I check in?", "earliest arrival"]
    leave: ["When is checkout?", "What time do we have to be out?"]
    keys: ["Where do I pick up the key?", "key location"]
    code: ["How do I open the lockbox?", "box code"]
    wifi: ["Which network do I join?", "wifi name"]
    password: ["What's the internet password?", "wifi key"]
    quiet: ["When do quiet hours start?", "How late can we play music?"]
    banned: ["Besides noise, what's not allowed?", "Which item is banned?"]
    bins: ["Where do I take the trash?", "Where are the bins?"]
    day: ["When is garbage day?", "Which day do I put the bins out?"]
    host: ["Who do I contact if something breaks?", "Who is the host?"]
    absent: ["Where can I park?", "How much is the pet fee?"]

- name: staff newsletter
  fields:
    joiner: person
    company: company
    leaver: person
    years: ["[[=int 8 40]] years"]
    raised: money 5 400
    previous: money 5 400
    organiser: person
    party: date
    reply: date
    place: *place
    absent: word
  text: |
    {{This month|Around the office}}

    ~A warm welcome to [[joiner]], who comes to us from [[company]]. We also say goodbye to [[leaver]], retiring after [[years]].
    ~?The bake sale raised [[raised]], beating last year's [[previous]]. Thanks to [[organiser]] for putting it together!
    ~?The summer party is on [[party]]; reply by [[reply]].
    ~?During repainting, parcels will be left in [[place]].
  questions:
    joiner: ["Who is new?", "Who just joined?"]
    company: ["Where did [[joiner]] work before?", "previous employer of the new hire"]
    leaver: ["Who is leaving?", "Who is retiring?"]
    years: ["How long has [[leaver]] worked here?", "length of service"]
    raised: ["How much did the cakes bring in this time?", "amount raised"]
    previous: ["What was collected last year?", "last year's total"]
    organiser: ["Who ran the bake sale?", "fundraiser organiser"]
    party: ["When is the celebration?", "party date"]
    reply: ["When do I need to RSVP?", "RSVP deadline"]
    place: ["Where do I collect my deliveries?", "Where do packages go for now?"]
    absent: ["Who got promoted?", "When is the fire drill?"]

- name: services and ports
  fields:
    first: *services
    second: *services
    third: *services
    fourth: *services
    one: int 1024 9999
    two: int 1024 9999
    three: int 1024 9999
    host: domain
    owner: person
    absent: word
  text: |
    The [[first]] service {{listens on|uses}} port [[one]], [[second]] {{is on|runs on}} [[two]], and [[third]] {{uses|binds to}} [[three]]. All of them run on [[host]] and are {{looked after|maintained}} by [[owner]].
  questions:
    first: ["Which service is on [[one]]?", "What uses port [[one]]?"]
    second: ["What listens on [[two]]?", "Which one has port [[two]]?"]
    third: ["What's running on [[three]]?", "service on [[three]]"]
    one: ["What port does [[first]] use?", "[[first]] port"]
    two: ["Where does [[second]] listen?", "Which port do I open for [[second]]?"]
    three: ["Which port is [[third]] on?", "port for [[third]]"]
    host: ["Where are they hosted?", "Which machine runs [[second]]?"]
    owner: ["Who maintains [[third]]?", "Who do I ask about them?"]
    absent: ["What port does [[fourth]] use?", "[[fourth]] port"]

- name: people and responsibilities
  fields:
    first: person
    second: person
    third: person
    former: person
    stranger: person
    one: *task
    two: *task
    three: *task
    four: *task
    absent: word
    missing: word
  text: |
    [[first]] {{runs|leads}} [[one]], while [[second]] {{is in charge of|handles}} [[two]]. [[third]] took over [[three]] from [[former]].
  questions:
    first: ["Who is responsible for [[one]]?", "Who do I ask about [[one]]?"]
    second: ["Who runs [[two]]?", "owner of [[two]]"]
    third: ["Who has [[three]] now?", "Who replaced [[former]]?"]
    former: ["Who used to run [[three]]?", "Who did [[third]] succeed?"]
    one: ["What does [[first]] do?", "What is [[first]] responsible for?"]
    two: ["What does [[second]] look after?", "What is [[second]]'s job?"]
    three: ["What did [[former]] hand over?", "What does [[third]] run?"]
    absent: ["What does [[stranger]] run?", "Who leads [[four]]?"]
    missing: ["Who is responsible for [[four]]?", "What is [[stranger]] in charge of?"]

- name: backup sentences
  fields:
    first: *databases
    second: *databases
    third: *databases
    often: *frequencies
    rarely: *frequencies
    city: city
    town: city
    keep: *term
    retain: *term
    absent: word
  text: |
    [[first]] is backed up [[often]] to [[city]] and kept for [[keep]]. [[second]] {{is copied|gets a snapshot}} [[rarely]] to [[town]], with retention of [[retain]].
  questions:
    first: ["What is backed up to [[city]]?", "Which store is kept for [[keep]]?"]
    second: ["Which database goes to [[town]]?", "What is retained for [[retain]]?"]
    often: ["How often is [[first]] saved?", "[[first]] backup schedule"]
    rarely: ["How frequently is [[second]] backed up?", "[[second]] schedule"]
    city: ["Where do [[first]] backups go?", "location of the [[first]] copies"]
    town: ["Where are [[second]] backups stored?", "Where is [[second]] copied?"]
    keep: ["How long are [[first]] backups held?", "[[first]] retention"]
    retain: ["How long do we keep [[second]] copies?", "[[second]] retention"]
    absent: ["How often is [[third]] backed up?", "Where do [[third]] backups go?"]

- name: freezer sentences
  fields:
    first: ["enzymes", "fish fillets", "plasma bags", "berries"]
    second: ["tissue samples", "pastries", "primers", "prawns"]
    third: ["buffers", "potatoes", "slides", "tins"]
    one: *cold
    two: *cold
    three: ["[[=int 10 22]] °C"]
    person: person
    often: *frequencies
    absent: word
  text: |
    The [[first]] go in the chest freezer at [[one]], the [[second]] in the upright at [[two]], and the [[third]] stay out at [[three]]. [[person]] checks the thermometers [[often]].
  questions:
    first: ["What is kept at [[one]]?", "What's in the chest freezer?"]
    second: ["What goes in the upright?", "What is stored at [[two]]?"]
    third: ["What isn't frozen?", "What is kept at [[three]]?"]
    one: ["How cold are the [[first]] kept?", "chest freezer temperature"]
    two: ["What temperature do the [[second]] need?", "What is the upright set to?"]
    three: ["At what temperature are the [[third]]?", "temperature for [[third]]"]
    person: ["Who monitors the temperatures?", "Who does the checks?"]
    often: ["How often are readings taken?", "check frequency"]
    absent: ["How cold are the vaccines kept?", "Where does the milk go?"]

- name: plan sentences
  fields:
    first: *products
    second: *products
    third: *products
    fourth: *products
    one: money 5 400
    two: money 5 400
    three: money 5 400
    space: *size
    room: *size
    feature: *features
    absent: word
  text: |
    [[first]] costs [[one]] a month and includes [[space]], whereas [[second]] is [[two]] with [[room]]. Only [[third]], at [[three]], {{offers|comes with}} [[feature]].
  questions:
    first: ["Which one costs [[one]]?", "Which plan gives [[space]]?"]
    second: ["Which plan has [[room]]?", "What do I get for [[two]], which plan?"]
    third: ["Which plan do I need for [[feature]]?", "Which one is [[three]]?"]
    one: ["How much is [[first]]?", "[[first]] price"]
    two: ["What would I pay for [[second]]?", "cost of [[second]]"]
    three: ["What does [[third]] cost?", "How much do I pay to get [[feature]]?"]
    space: ["How much storage comes with [[first]]?", "[[first]] quota"]
    room: ["How much space does [[second]] have?", "[[second]] storage"]
    feature: ["What is exclusive to [[third]]?", "What extra does [[third]] have?"]
    absent: ["How much is [[fourth]]?", "How much storage does [[fourth]] include?"]

- name: dataset readme
  fields:
    name: *products
    rows: int 2000 90000
    speakers: int 20 900
    country: country
    team: company
    train: ["[[=word]].csv"]
    labels: ["[[=word]].csv"]
    script: ["[[=word]].py"]
    download: url
    size: *size
    paper: url
    absent: word
  text: |
    # [[name]]
    ![status]([[=url]])

    This {{collection|dataset}} holds **[[rows]]** recordings from **[[speakers]]** volunteers, gathered in [[country]] by [[team]].

    ## Files
    ~* `[[train]]` - the training split
    ~?* `[[labels]]` - one annotation per row
    ~?* `[[script]]` - checks the download

    [Download]([[download]]) ([[size]]) {{or|·}} [read the paper]([[paper]])
  questions:
    rows: ["How many clips are there?", "number of recordings"]
    speakers: ["How many people took part?", "speaker count"]
    country: ["Where was it collected?", "Which country is the data from?"]
    team: ["Who built [[name]]?", "Who gathered the data?"]
    train: ["Which file do I train on?", "training file"]
    labels: ["Where are the annotations?", "Which file has the labels?"]
    script: ["How do I verify my copy?", "validation script"]
    download: ["Where can I get the data?", "download link"]
    size: ["How much disk space do I need?", "download size"]
    paper: ["Where is the publication?", "link to the paper"]
    absent: ["Which license applies?", "Which file is the test split?"]

- name: migration guide
  fields:
    version: version
    old: *key
    new: *key
    gone: *key
    timeout: *short_durations
    before: *short_durations
    db: *databases
    legacy: *databases
    convert: *commands
    undo: *commands
    absent: word
  text: |
    ## Upgrading to [[version]]
    ~- `[[old]]` {{is now called|has been renamed to}} `[[new]]`.
    ~?- `[[gone]]` was dropped with no replacement.
    ~?- The default timeout is [[timeout]] (previously [[before]]).
    ~- Data now lives in [[db]] instead of [[legacy]]. Convert it with `[[convert]]`.
    ?To undo the upgrade, run `[[undo]]`.
  questions:
    version: ["Which release is this guide for?", "target version"]
    old: ["What was [[new]] called before?", "old name of [[new]]"]
    new: ["What do I use instead of [[old]]?", "What replaces [[old]]?"]
    gone: ["Which setting was removed entirely?", "What has no substitute?"]
    timeout: ["What's the timeout now?", "new default timeout"]
    before: ["What did the timeout use to be?", "old timeout"]
    db: ["Where is data stored now?", "What replaced [[legacy]]?"]
    legacy: ["Which database was used before?", "What did [[db]] replace?"]
    convert: ["How do I move my data to [[db]]?", "conversion command"]
    undo: ["How do I roll back?", "How can I revert?"]
    absent: ["When was [[version]] released?", "Who wrote the guide?"]

- name: keyboard shortcuts
  fields:
    save: ["Ctrl+[[=pattern ^]]", "F[[=int 1 12]]"]
    find: ["Ctrl+Shift+[[=pattern ^]]", "F[[=int 1 12]]"]
    undo: ["Ctrl+[[=pattern ^]]", "Alt+[[=pattern ^]]"]
    quit: ["Ctrl+[[=pattern ^]]", "Esc"]
    first: ["Alt+[[=pattern ^]]"]
    second: ["Cmd+[[=pattern ^]]"]
    effect: *option_effects
    other: *option_effects
    tab: *tab
    file: file
    absent: word
  text: |
    {{Shortcuts|Key bindings}}
    ~[[save]] :: write the file to disk
    ~?[[find]] :: search the project
    ~?[[undo]] :: revert the last edit
    ~?[[quit]] :: close the editor
    ~[[first]] :: [[effect]]
    ~?[[second]] :: [[other]]
    Bindings can be changed under [[tab]] and are saved to [[file]].
  questions:
    save: ["How do I save?", "save shortcut"]
    find: ["How do I find something?", "Which keys start a search?"]
    undo: ["How do I undo a mistake?", "undo key"]
    quit: ["How do I exit?", "What do I press to quit?"]
    first: ["What do I press to [[effect]]?", "shortcut to [[effect]]"]
    effect: ["What does [[first]] do?", "What happens if I press [[first]]?"]
    other: ["What is [[second]] bound to?", "What does [[second]] do?"]
    tab: ["Where do I customise the keys?", "Which menu remaps shortcuts?"]
    file: ["Where are my bindings stored?", "bindings file"]
    absent: ["How do I print?", "Which key toggles full screen?"]

- name: function reference
  fields:
    wait: ["[[=word]]_s", "deadline", "limit"]
    seconds: int 10 300
    tries: ["attempts", "retries", "max_[[=word]]"]
    count: int 1 9
    secure: ["strict", "check", "use_[[=word]]"]
    version: version
    result: ["Session", "Handle", "Channel", "Client", "Link"]
    denied: ["AuthError", "AccessDenied", "PermissionError", "ValueError"]
    late: ["TimeoutError", "Unreachable", "OSError", "NetworkError"]
    absent: word
  text: |
    connect(host, [[wait]]=[[seconds]], [[tries]]=[[count]], [[secure]]=True)

    Opens a session. Added in [[version]].

    Args:
    ~    [[wait]]: seconds before the call is abandoned.
    ~    [[tries]]: how often to reconnect.
    ~    [[secure]]: whether to verify certificates.
    Returns:
        A [[result]] object.
    Raises:
    ~    [[denied]]: if the credentials are wrong.
    ~    [[late]]: if the server does not answer.
  questions:
    wait: ["Which argument sets the timeout?", "How do I make it wait longer?"]
    seconds: ["What's the default for [[wait]]?", "How many seconds does it wait by default?"]
    tries: ["Which parameter controls reconnection?", "retry argument"]
    count: ["How many reconnects happen by default?", "default [[tries]]"]
    secure: ["How do I skip certificate checks?", "TLS parameter"]
    version: ["Since which release is this available?", "When was it introduced?"]
    result: ["What do I get back?", "return type"]
    denied: ["What is thrown for a bad password?", "Which exception means login failed?"]
    late: ["What do I catch when the host is down?", "exception for no response"]
    absent: ["Which argument sets a proxy?", "When was it deprecated?"]

- name: security advisory
  fields:
    cve: pattern CVE-20##-#####
    score: float 3 9.9
    service: *services
    app: *products
    impact: ["read private files", "bypass login", "crash the server", "run arbitrary code", "steal session tokens", "delete other accounts", "forge requests", "alter records"]
    first: version
    fixed: version
    fix: *fix
    finder: person
    reported: date
    published: date
    absent: word
  text: |
    Advisory [[cve]] (score [[score]])
    A flaw in the [[service]] component of [[app]] lets an attacker [[impact]]. It was introduced in [[first]] and is {{resolved|patched}} in [[fixed]]. Those unable to upgrade should [[fix]]. [[finder]] told us on [[reported]], and we went public on [[published]].
  questions:
    cve: ["What's the identifier?", "CVE number"]
    score: ["How severe is it?", "severity rating"]
    service: ["Which part is vulnerable?", "affected component"]
    impact: ["What could an attacker do?", "What's the impact?"]
    first: ["What's the earliest affected version?", "Which release introduced it?"]
    fixed: ["Which version should I upgrade to?", "first safe release"]
    fix: ["What if I can't update?", "mitigation"]
    finder: ["Who discovered it?", "Who gets the credit?"]
    reported: ["When did [[finder]] report it?", "When did the vendor learn of it?"]
    published: ["When was it disclosed publicly?", "publication date"]
    absent: ["How big was the bounty?", "How many users were attacked?"]

- name: maintenance notice
  fields:
    service: *services
    date: date
    start: ["{{18|19|20}}:{{00|30}}"]
    end: ["{{21|22|23}}:{{00|45}}"]
    old: *databases
    new: *databases
    readonly: *services
    fallback: date
    url: url
    person: person
    absent: word
  text: |
    {{Heads up|Planned maintenance}}: [[service]] will be unavailable on [[date]] from [[start]] until [[end]] while we replace [[old]] with [[new]]. [[readonly]] stays up in read-only mode. If we have to postpone, the fallback date is [[fallback]].
    ?Follow progress at [[url]].
    Questions to [[person]].
  questions:
    service: ["What will be offline?", "Which system goes down?"]
    date: ["Which day is the downtime?", "maintenance date"]
    start: ["What time does the outage begin?", "start time"]
    end: ["When will [[service]] be back?", "end time"]
    old: ["What is being retired?", "What does [[new]] replace?"]
    new: ["What are they moving to?", "What replaces [[old]]?"]
    readonly: ["What can I still view?", "Which service is read-only?"]
    fallback: ["What's the backup date?", "When will it happen if it's delayed?"]
    url: ["Where can I get updates?", "status page"]
    person: ["Who do I ask about this?", "contact"]
    absent: ["When was the last maintenance?", "Who approved the change?"]

- name: workplace accident report
  fields:
    date: date
    time: time
    injured: person
    place: *place
    part: ["wrist", "ankle", "knee", "shoulder", "elbow", "hip"]
    witness: person
    aider: person
    investigator: person
    cause: ["a wet floor", "poor lighting", "a trailing cable", "spilled oil", "a loose mat", "an icy step", "a broken tile", "discarded packaging"]
    absence: *deadlines
    action: ["install handrails", "retrain the cleaners", "add warning signs", "resurface the walkway", "inspect the area daily"]
    absent: word
  text: |
    On [[date]] at [[time]], [[injured]] slipped near [[place]] and hurt {{their|a}} [[part]]. [[witness]] saw it happen, and [[aider]] gave first aid. The investigation by [[investigator]] blamed [[cause]]. The employee was off work for [[absence]].
    ?Corrective action :: [[action]]
  questions:
    date: ["On what date was the accident?", "date of incident"]
    time: ["What time did it happen?", "time of the fall"]
    injured: ["Who got hurt?", "Who fell?"]
    place: ["Where did it happen?", "accident location"]
    part: ["What was injured?", "Which body part?"]
    witness: ["Who witnessed it?", "Who saw [[injured]] fall?"]
    aider: ["Who treated [[injured]]?", "first aider"]
    investigator: ["Who looked into it?", "Who investigated?"]
    cause: ["Why did [[injured]] slip?", "What caused it?"]
    absence: ["How long was [[injured]] away?", "lost time"]
    action: ["How will it be prevented in future?", "What will be done about it?"]
    absent: ["Which hospital was used?", "How much compensation was paid?"]

- name: evacuation procedure
  fields:
    number: pattern ####
    exit: ["north", "east", "rear"]
    closed: ["south", "west", "main"]
    assembly: ["the car park", "the bus shelter", "the front lawn", "the main gate"]
    warden: person
    kit: *place
    aed: *place
    day: weekday
    time: time
    absent: word
  text: |
    IN AN EMERGENCY
    @@ Raise the alarm and dial [[number]].
    @@ Leave by the [[exit]] stairs. Do not use the [[closed]] stairs.
    @@ Gather at [[assembly]] and report to [[warden]].

    ~First aid kit :: [[kit]]
    ~?Defibrillator :: [[aed]]
    ~?Alarm test :: every [[day]] at [[time]]
  questions:
    number: ["What number do I ring in a fire?", "emergency extension"]
    exit: ["Which stairs do I take?", "Which way out?"]
    closed: ["Which stairs should I avoid?", "Which staircase is off limits?"]
    assembly: ["Where do we meet outside?", "assembly point"]
    warden: ["Who do I check in with?", "Who takes the roll call?"]
    kit: ["Where can I find bandages?", "first aid location"]
    aed: ["Where is the AED?", "Where do I find the defibrillator?"]
    day: ["Which day are the alarms tested?", "test day"]
    time: ["What time does the test go off?", "alarm test time"]
    absent: ["Where are the extinguishers?", "When is the next drill?"]

- name: furniture assembly
  fields:
    tool: ["a hammer", "a Phillips screwdriver", "a drill", "a rubber mallet", "a spirit level"]
    time: ["[[=int 20 90]] minutes"]
    screws: int 2 60
    screw: id
    dowels: int 2 60
    dowel: id
    panel: ["back panel", "divider", "drawer", "glass front"]
    last: ["handles", "doors", "wall brackets", "feet"]
    shelf: ["[[=int 5 25]] kg"]
    top: ["[[=int 26 60]] kg"]
    phone: phone
    absent: word
  text: |
    You will need [[tool]] (not supplied) and about [[time]].

    Step 1. Join the sides to the base with [[screws]] screws (part [[screw]]).
    Step 2. Push [[dowels]] dowels (part [[dowel]]) into the top edge.
    Step 3. Slide in the [[panel]].
    Step 4. Fit the [[last]].

    Each shelf takes [[shelf]]; the top takes [[top]].
    ?Missing parts? Call [[phone]].
  questions:
    tool: ["Which tool do I need?", "What isn't included?"]
    time: ["How long will it take to build?", "assembly time"]
    screws: ["How many screws hold the base?", "number of screws"]
    screw: ["What's the part number for the screws?", "screw reference"]
    dowels: ["How many dowels go in?", "dowel count"]
    dowel: ["Which part number are the dowels?", "dowel reference"]
    panel: ["What goes in after the dowels?", "What do I insert in step 3?"]
    last: ["What do I attach last?", "What's fitted in the final step?"]
    shelf: ["How much weight can a shelf bear?", "shelf load"]
    top: ["How much can I put on top?", "top load limit"]
    phone: ["What number do I ring if something's missing?", "spares line"]
    absent: ["How tall is it?", "What wood is it made from?"]

- name: vehicle service schedule
  fields:
    grade: ["5W-30", "10W-40", "0W-20", "15W-50"]
    oil: ["[[=int 5 12]],000 {{miles|km}}"]
    air: ["[[=int 15 40]],000 {{miles|km}}"]
    brake: ["[[=int 2 4]] years"]
    front: ["[[=int 28 33]] psi"]
    rear: ["[[=int 34 42]] psi"]
    cold: *cold
    lamp: ["engine", "battery", "temperature", "ABS"]
    action: ["pull over immediately", "switch off the engine", "visit a dealer", "reduce your speed", "call roadside assistance", "let it cool down", "check the fluid levels", "restart the car"]
    absent: word
  text: |
    Change the oil ([[grade]]) every [[oil]] and the air filter every [[air]]. Brake fluid is renewed every [[brake]]. Inflate the front tyres to [[front]] and the rear to [[rear]]. The coolant protects down to [[cold]]. If the [[lamp]] lamp comes on, [[action]].
  questions:
    grade: ["Which oil should I buy?", "oil grade"]
    oil: ["How often does it need an oil change?", "oil interval"]
    air: ["When do I replace the air filter?", "air filter interval"]
    brake: ["How long does brake fluid last?", "brake fluid interval"]
    front: ["What pressure for the front wheels?", "front tyre pressure"]
    rear: ["How hard should the back tyres be?", "rear pressure"]
    cold: ["How cold can it get before the coolant freezes?", "frost protection"]
    action: ["What should I do if the [[lamp]] light shows?", "How do I react to the [[lamp]] warning?"]
    absent: ["When are the spark plugs changed?", "How big is the fuel tank?"]

- name: medicine leaflet
  fields:
    name: ["Velorin", "Daxiprel", "Nuvafen", "Orlexa", "Tamivex"]
    adult: ["[[=int 20 50]]0 mg"]
    interval: ["[[=int 4 12]] hours"]
    maximum: ["[[=int 100 300]]0 mg"]
    age: int 4 12
    child: ["[[=int 5 15]]0 mg"]
    avoid: ["alcohol", "grapefruit juice", "blood thinners", "antacids", "sleeping pills", "iron supplements"]
    common: ["drowsiness", "a dry mouth", "mild nausea", "a metallic taste", "yawning"]
    serious: ["chest pain", "a rash", "blurred vision", "facial swelling", "a high fever"]
    store: ["[[=int 20 30]]°C"]
    absent: word
  text: |
    How to take [[name]]
    Adults: [[adult]] every [[interval]], no more than [[maximum]] in a day. Children over [[age]]: [[child]].
    Do not combine with [[avoid]]. {{Many people|Some users}} notice [[common]], which is harmless, but stop and see a doctor if you get [[serious]].
    ?Store below [[store]].
  questions:
    adult: ["How much should a grown-up take at once?", "adult dose"]
    interval: ["How long do I wait between doses?", "dosing interval"]
    maximum: ["What's the daily limit?", "What's the most I can have in 24 hours?"]
    age: ["Above what age can kids have it?", "minimum age"]
    child: ["How much do I give my child?", "children's dose"]
    avoid: ["What mustn't I mix it with?", "What interacts with [[name]]?"]
    common: ["Which side effect is nothing to worry about?", "harmless side effect"]
    serious: ["Which symptom needs medical help?", "What means I should stop taking it?"]
    store: ["How warm can it be kept?", "storage limit"]
    absent: ["Who makes [[name]]?", "How many tablets are in a pack?"]

- name: onboarding checklist
  fields:
    badge: *place
    proof: *documents
    laptop: *place
    channel: ["[[=word]]-team"]
    buddy: person
    day: weekday
    payroll: email
    course: *topic
    deadline: *deadlines
    manager: person
    probation: ["[[=int 3 9]] months"]
    absent: word
  text: |
    ## Your first week
    ~- [ ] Collect your badge from [[badge]] (bring [[proof]])
    ~?- [ ] Get your laptop from [[laptop]]
    ~?- [x] Join `#[[channel]]`
    ~- [ ] Meet your buddy, [[buddy]], on [[day]]
    ~?- [ ] Send bank details to [[payroll]]
    ~?- [ ] Finish the [[course]] course within [[deadline]]

    You report to [[manager]]. Probation lasts [[probation]].
  questions:
    badge: ["Where do I get my pass?", "badge pickup"]
    proof: ["What do I need to show for my badge?", "What should I bring?"]
    laptop: ["Where do I pick up my computer?", "laptop pickup"]
    channel: ["Which chat channel should I be in?", "channel name"]
    buddy: ["Who is my mentor?", "Who am I meeting on [[day]]?"]
    day: ["When do I see [[buddy]]?", "Which day is the buddy meeting?"]
    payroll: ["Where do I send my account number?", "payroll address"]
    course: ["What training must I do?", "mandatory course"]
    deadline: ["How long do I have for the training?", "course deadline"]
    manager: ["Who is my boss?", "line manager"]
    probation: ["How long is my trial period?", "probation length"]
    absent: ["When is payday?", "Where do I park?"]

- name: support agreement
  fields:
    urgent: ["[[=int 10 45]] minutes"]
    repair: ["[[=int 2 6]] hours"]
    medium: ["[[=int 7 24]] hours"]
    low: ["[[=int 2 5]] business days"]
    uptime: ["99.[[=int 1 99]]%"]
    credit: *percentages
    claim: *deadlines
    manager: person
    boss: person
    absent: word
  text: |
    Severity 1 (service down): response in [[urgent]], fix within [[repair]].
    Severity 2 (degraded): response in [[medium]].
    ?Severity 3 (questions): response in [[low]].

    We commit to [[uptime]] availability. If we miss it you receive a [[credit]] credit, provided you ask within [[claim]]. Your account manager is [[manager]]; unresolved cases go to [[boss]].
  questions:
    urgent: ["How fast will you reply to an outage?", "sev 1 response time"]
    repair: ["How soon is an outage resolved?", "severity 1 fix time"]
    medium: ["How long until someone answers if it's merely degraded?", "sev 2 response"]
    low: ["How long do simple queries take?", "severity 3 response"]
    uptime: ["What uptime is guaranteed?", "availability target"]
    credit: ["What compensation do I get for downtime?", "service credit"]
    claim: ["How long do I have to request a credit?", "claim window"]
    manager: ["Who looks after our account?", "main contact"]
    boss: ["Who do I escalate to?", "Who is above [[manager]]?"]
    absent: ["What's the response time for severity 4?", "How much does support cost?"]

- name: decision record
  fields:
    service: *services
    status: ["Accepted", "Draft", "Superseded", "Approved"]
    author: person
    reviewer: person
    chosen: *databases
    reason: ["its low latency", "simple backups", "the team's experience", "strong consistency", "built-in replication", "a permissive license", "good tooling", "cheap hosting"]
    rejected: *databases
    objection: ["licensing costs", "slow writes", "poor documentation", "high memory use", "weak client libraries", "complex upgrades", "data loss in testing", "limited support"]
    downside: ["vendor lock-in", "a steeper learning curve", "manual sharding", "longer restores", "extra monitoring"]
    effort: ["[[=int 2 12]] weeks"]
    review: date
    absent: word
  text: |
    # ADR [[=int 1 60]]: storage for [[service]]
    Status :: [[status]]
    Proposed by [[author]], reviewed by [[reviewer]].

    We {{chose|will use}} [[chosen]] because of [[reason]]. [[rejected]] was ruled out due to [[objection]]. The main downside we accept is [[downside]]. Moving over should take [[effort]]{{, and we will revisit this on|. Next review:}} [[review]].
  questions:
    status: ["What state is the decision in?", "status"]
    author: ["Whose idea was it?", "Who wrote the proposal?"]
    reviewer: ["Who checked it?", "reviewer"]
    chosen: ["Which database won?", "What will [[service]] use?"]
    reason: ["Why was [[chosen]] picked?", "What's the rationale?"]
    rejected: ["Which alternative was turned down?", "What else was considered?"]
    objection: ["Why not [[rejected]]?", "What was wrong with [[rejected]]?"]
    downside: ["What's the trade-off?", "What is the drawback of [[chosen]]?"]
    effort: ["How long is the migration?", "estimated effort"]
    review: ["When will this be reconsidered?", "review date"]
    absent: ["What's the budget?", "Who objected?"]

- name: scheduled jobs
  fields:
    owner: person
    first: ["nightly-[[=word]]", "sync-[[=word]]"]
    second: ["purge-[[=word]]", "report-[[=word]]"]
    third: ["export-[[=word]]"]
    early: ["0[[=int 1 9]]:[[=int 10 59]]"]
    late: ["[[=int 10 23]]:[[=int 10 59]]"]
    command: *commands
    other: *commands
    mail: email
    address: email
    timeout: *short_durations
    absent: word
  text: |
    # maintained by [[owner]]
    jobs:
      - name: [[first]]
        at: "[[early]]"
        run: [[command]]
        notify: [[mail]]
      - name: [[second]]
        at: "[[late]]"
        run: [[other]]
    ?    notify: [[address]]
        timeout: [[timeout]]
  questions:
    owner: ["Who looks after these jobs?", "maintainer"]
    first: ["Which job starts at [[early]]?", "What job runs [[command]]?"]
    second: ["What is scheduled for [[late]]?", "Which job has a timeout?"]
    early: ["When does [[first]] run?", "[[first]] schedule"]
    late: ["What time does [[second]] kick off?", "[[second]] schedule"]
    command: ["What does [[first]] execute?", "command for [[first]]"]
    other: ["Which command does [[second]] run?", "[[second]] command"]
    mail: ["Who gets alerts for [[first]]?", "[[first]] notification address"]
    address: ["Who is told about [[second]]?", "[[second]] notification address"]
    timeout: ["How long may [[second]] take?", "time limit"]
    absent: ["When does [[third]] run?", "What does [[third]] execute?"]

- name: food hygiene inspection
  fields:
    venue: company
    score: int 40 99
    previous: int 40 99
    freezer: ["-[[=int 2 14]] °C"]
    required: ["-[[=int 18 25]] °C"]
    soup: ["[[=int 40 75]] °C"]
    defect: *defect
    manager: person
    deadline: date
    fine: money 500 90000
    officer: person
    absent: word
  text: |
    [[venue]] scored [[score]] out of 100 (last visit: [[previous]]).
    Findings:
    ~@@ Walk-in freezer read [[freezer]]; the required level is [[required]].
    ~?@@ Soup was held at [[soup]].
    ~?@@ The store room had [[defect]].
    The manager, [[manager]], must correct these by [[deadline]] or face a fine of [[fine]].
    ?Officer :: [[officer]]
  questions:
    venue: ["Which business was inspected?", "premises name"]
    score: ["What mark did they get this time?", "current score"]
    previous: ["What was the earlier result?", "previous score"]
    freezer: ["How cold was the freezer?", "measured freezer temperature"]
    required: ["How cold should the freezer be?", "required temperature"]
    soup: ["How hot was the soup?", "soup temperature"]
    defect: ["What was wrong in the store room?", "storage area problem"]
    manager: ["Who has to fix the problems?", "Who runs [[venue]]?"]
    deadline: ["When must it all be put right?", "compliance deadline"]
    fine: ["What's the penalty?", "How much could they be charged?"]
    officer: ["Who did the inspection?", "inspector"]
    absent: ["What temperature was the salad bar?", "When does it open?"]

- name: membership terms
  fields:
    joining: money 5 400
    monthly: money 5 400
    day: ["1st", "5th", "15th", "28th", "3rd"]
    term: *term
    exit: money 5 400
    freeze: ["[[=int 2 12]] weeks"]
    proof: *documents
    guest: money 3 25
    age: int 14 21
    card: money 2 20
    absent: word
  text: |
    Joining costs [[joining]], then [[monthly]] a month, collected on the [[day]]. The minimum commitment is [[term]]; leaving sooner costs [[exit]]. You can freeze your membership for up to [[freeze]] by showing [[proof]]. Guests pay [[guest]]. Members must be at least [[age]].
    ?Lost cards are replaced for [[card]].
  questions:
    joining: ["What's the sign-up fee?", "What do I pay up front?"]
    monthly: ["How much is the subscription?", "monthly fee"]
    day: ["Which day is my payment taken?", "billing day"]
    term: ["How long am I tied in?", "minimum term"]
    exit: ["What does it cost to cancel early?", "early termination fee"]
    freeze: ["How long can I pause?", "maximum freeze"]
    proof: ["What do I need to put it on hold?", "What must I show to pause?"]
    guest: ["How much to bring a friend?", "guest fee"]
    age: ["How old do I have to be?", "age limit"]
    card: ["What if I lose my card, how much is it?", "replacement card fee"]
    absent: ["How much is a locker?", "What time do you close?"]

- name: printer status lights
  fields:
    one: ["green", "white"]
    two: ["amber", "blue"]
    three: ["red", "purple"]
    first: ["ready to print", "warming up", "connected to Wi-Fi", "sleep mode"]
    second: ["low toner", "receiving data", "tray empty", "pairing mode", "updating firmware"]
    third: ["paper jam", "cover open", "drum worn out", "overheating"]
    test: *buttons
    reset: *buttons
    hold: ["[[=int 3 20]] seconds"]
    cartridge: pattern ^^-###
    pages: int 500 9000
    absent: word
  text: |
    What the lights mean
    ~Solid [[one]] - [[first]]
    ~?Blinking [[two]] - [[second]]
    ~?Solid [[three]] - [[third]]
    To print a test page press [[test]]. To restore factory settings, hold [[reset]] for [[hold]]. Use only [[cartridge]] cartridges, which last about [[pages]] pages.
  questions:
    one: ["Which colour means [[first]]?", "light for [[first]]"]
    two: ["Which colour blinks?", "What colour shows [[second]]?"]
    first: ["What does a steady [[one]] light mean?", "meaning of [[one]]"]
    second: ["Why is it flashing [[two]]?", "What does [[two]] indicate?"]
    third: ["Why is the light [[three]]?", "What does solid [[three]] mean?"]
    test: ["How do I get a test print?", "test page button"]
    reset: ["Which button resets it?", "What do I hold to wipe the settings?"]
    hold: ["How long do I hold [[reset]]?", "How long do I press for a reset?"]
    cartridge: ["Which toner do I order?", "cartridge model"]
    pages: ["How many sheets does a cartridge print?", "toner yield"]
    absent: ["How do I scan?", "How much paper fits in the tray?"]
