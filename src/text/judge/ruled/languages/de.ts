import type { LanguageRules } from '../rules.ts';

export const german = (): LanguageRules => ({
  language: 'de',
  keyboard: 'qwertzuiopü asdfghjklöä yxcvbnm',
  vowels: 'aeiouäöüy',
  sounds: `f v ph|f pf|k ck|k c|z tz ts|i ie ih|a ah aa|e eh ee|o oh oo|u uh|ü üh|ä äh|ö öh|ä e|äu eu oi|ei ai ey|ä ae|ö oe|ü ue
    |ü y|i y|s ß|ss ß|t th dt|x chs ks cks|sch sh|sch ch|qu kw|r rh|y z|w v
    |b p|d t|g k|st scht|sp schp`,
  ownLetters: 'äöü',
  standIns: { ä: 'ae', ö: 'oe', ü: 'ue' },
  unspeakable:
    /^[^aeiouy]+$|^(?!sch|s[ptkz]|[bfgkpc][lr]|[dtw]r|[gk]n|p[fhs]|[ct]h|zw|qu)[^aeiouy]{2}|^sch[^aeiouylmnrw]|c(?![hkaeiou])|q(?!u)|[^aeiouys]c[hk]|[^aeiouy]j[^aeiou]|[jwv]$|[^aeiouyhrl][lrm]$|[^aeiouyhrl]n$|[^aeiouyct]h$|ii|uu/,
  confusables: `bar bär bart|ei eis eisen|reis reise riese|hand hund|mund mond|schon schön|sage säge
    |kuchen küche|ofen offen|hüte hütte|hut hütte|beet bett|wal wahl wall|mal mahl|stil stiel still|lied lid leid
    |saite seite seide|lerche lärche|meer mehr|leere lehre|waage wagen|rat rad ratte rate|tod tot|staat stadt
    |stahl stall|kamm kam|schal schall schale|miene mine|weise waise wiese|laib leib liebe|wein wien|bein biene
    |ehre ähre|beere bär|sohle sole|mohr moor|bote boot|ahle aal all alle|wahn wann wanne|sohn sonne|höhle hölle
    |fell feld fehl|kehle kelle|rose ross|nase nass|hase hass|gas gasse|maße masse|buße busse|fuß fluss|vogel vögeln
    |kirche kirsche|teich teig|tisch fisch|kerze kerbe|nadel nudel adel|tasse kasse tasche
    |schatten schalten schotten schaden|spiegel siegel spiel|schlüssel schüssel|schwamm schwarm schwan
    |schnecke schenke|flasche flache lasche|zange zunge|kissen küssen wissen|treppe truppe|brücke bürste brüste
    |brille grille rille|wolke wolle|stern stirn|feuer feier|regen regeln|wind wand wunde|see seele|tor tür tour
    |arm armee|bach buch buche|burg bürger|ring ringer|mut mutter|kohl kohle|tau taue taube|lauch laub laube
    |eiche eichel|rind rinde|herd herde|pol pole|not note|blut blüte|dose dosis|tee teer|karte kater
    |leiter leier|schrank schranke|schlange schlage schlinge|stock stück|zahl zahn|spinne spanne|lauge auge
    |strand stand|schnee schere|fenster finster|winter wetter|mauer maurer|kette kater|braut brauch|sturm strom
    |schwein schein|schiff schief schilf|fahne pfanne|pflug flug fluch|pfeil feile|pfund fund|pfad fad|drache rache
    |zwerg werk|ampel amsel|kamin kamm|kanne kahn|acht achte|eile eule|mühle müll|wüste wurst|möhre mohr|kuh kühl
    |bohne bühne|ball bald|gabel giebel|tanne tonne|welle wille|feder fehde|nagel nebel nabel|stau staub
    |hahn hähnchen huhn|schloss schluss|mücke macke|würfel waffel|flügel flegel`,
  nearMisses: `acker ameise angel anger anzug aufzug auszug bank berg bibel bieter birke birne blank blitz brezel brise
    brülle butter egel elegant engel esel fahrrad fahrt fieber flamme fliege fohlen forsch frost föhre fügen garten
    geflügel gelenk gesenk gips golf grips gurke hamsterrad honig kaktus karten keifer kelter kerne kiefer koffer kraft
    kraken kranke kratze kurbel käfer kürbis lacher lager lagern laster laterne latrine leben lese locker löcher löwe
    mast meise messer pfote pfütze plaster rachen raum real regal regel reife relevant renner riesen rock rosine ruine
    schaft scharf schaufel schenkel schlaf schnarren schoss seil sieb sieben sieden sieg siegen siel sippe specht speck
    spind spinner spitze spitzel spritzer stecker steife storch strauch strich stuhl tafel taufe trauma uhr vokal vulkan
    waage wachs weckruf wespe weste wild wipfel wippe zahnrad zeige zelt zeugin ziege zirkus`,
  plurals: [
    [/e$/, 'en'],
    [/(?<=e[lr])$/, 'n'],
    [/(?<=[^e])(?<!e[lrn])$/, 'e en er'],
    [/(?<=[aiouy]|..[^s])$/, 's'],
    [/(in|is|us)$/, '$&ne $&nen $&se'],
    [/(um|us|a)$/, 'en'],
    [/aa?(u?[^aeiou]*)$/, 'ä$1e ä$1er'],
    [/o([^aeiou]+)$/, 'ö$1e ö$1er'],
    [/(?<![ae])u([^aeiou]+)$/, 'ü$1e ü$1er'],
    [/a([^aeiou]+e[lrn])$/, 'ä$1'],
    [/o([^aeiou]+e[lrn])$/, 'ö$1'],
    [/u([^aeiou]+e[lrn])$/, 'ü$1'],
  ],
  inflections: [
    [/(?<=...)e?$/, 'chen lein'],
    [/(?<=[^e])$/, 'es ern'],
    [/a(u?[^aeiou]+)e?$/, 'ä$1chen ä$1en ä$1ern'],
    [/o([^aeiou]+)e?$/, 'ö$1chen'],
    [/u([^aeiou]+)e?$/, 'ü$1chen ü$1ern'],
  ],
  articles: `der die das den dem des ein eine einen einem einer eines n ne nen mein meine meinen dein deine deinen sein
    seine ihre unser unsere dieser diese dieses`,
  links: 'von vom',
  chatter: `ich du es er sie wir man mir mich glaube glaub denke denk dachte meine tippe tipp auf sage sag sagen würde
    vermute schätze rate nehme an weiß wette hab habe habs hat muss müsste könnte kann dürfte sollte wird soll sein
    handelt sich um dass da hier antwort lösung wort buchstabe zahl gesucht gemeint vielleicht vllt vlt vll evtl
    eventuell wahrscheinlich vermutlich bestimmt sicher sicherlich klar natürlich eindeutig definitiv offensichtlich
    wohl doch mal also na naja ach aha oh äh ähm öhm puh hey okay gut ganz ziemlich einfach leicht nur halt eben etwa so
    wie was mit klingt nach meiner meinung logisch genau bitte danke aber sondern dann jetzt warte moment jeden fall
    safe alter digga eigene eigener eigenen eigenes richtig stimmt bin zu spontan irgendwie easy eher tja tippen hätte
    gesagt würd geht boah oha ey mensch schon fast sehr total absolut hundertprozentig vermutung raten lösen gesuchte
    richtige scheint gemeinte meinst suchst wirklich bloß auch noch echt zwar selbstverständlich möglicherweise
    womöglich gerät tier`,
  asides: `keine ahnung, kein plan, weiß nicht, weiß es nicht, nicht ganz sicher, nicht sicher, nicht wahr, oder so,
    oder was, oder nicht, ohne zweifel, was sonst, wenn ich mich nicht irre, ist das nicht ein, ist das nicht eine,
    ist es nicht ein, ist es nicht eine`,
  tags: 'oder gell nicht',
  copulas: `ist sind wäre wären war ists isses is lautet heißt bist`,
  yes: 'ja jo jep',
  negations: 'nicht kein keine keinen keiner nein nie niemals weder ohne außer falsch nee',
  hedges: 'oder bzw beziehungsweise entweder sonst alternativ',
  and: 'und',
  reasons: `weil denn da wegen wenn sie er es man hat haben wird der die das`,
  prepositions: 'in im an am auf aus mit von vom für zum zur beim bei unter über',
  measures: 'art stück paar glas tasse scheibe blatt haufen monat farbe planet',
  adjectives:
    /^(gross|klein|alt|neu|lang|kurz|rund|dick|dunn|hoh|tief|rot|blau|grun|gelb|weiss|schwarz|braun|grau|bunt|heiss|kalt|warm|nass|leer|voll|frisch|roh|normal|einfach|schon|gut|hell|dunkl|scharf|golden|holzern|.{3,}(end|ig|lich|isch)|ge.{3,}(t|en))e[mnrs]?$/,
  cardinals: `0 null 1 eins ein eine 2 zwei zwo 3 drei 4 vier 5 fünf fuenf 6 sechs 7 sieben 8 acht 9 neun 10 zehn 11 elf
    12 zwölf zwoelf 13 dreizehn 14 vierzehn 15 fünfzehn fuenfzehn 16 sechzehn 17 siebzehn 18 achtzehn 19 neunzehn 20
    zwanzig 30 dreißig 40 vierzig 50 fünfzig fuenfzig 60 sechzig 70 siebzig 80 achtzig 90 neunzig 100 hundert 1e3
    tausend 1e6 million millionen 1e9 milliarde milliarden`,
  ordinals:
    '1 erst 2 zweit 3 dritt 4 viert 5 fünft 6 sechst 7 siebt 8 acht 9 neunt 10 zehnt 11 elft 12 zwölft 13 dreizehnt 14 vierzehnt 20 zwanzigst',
  ordinalEndings: 'e er en es em',
  ordinalMarks: 'te ter ten tes',
  minus: 'minus',
  point: 'komma',
});
