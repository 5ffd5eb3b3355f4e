import type { LanguageRules } from '../rules.ts';

export const polish = (): LanguageRules => ({
  language: 'pl',
  keyboard: 'qwertyuiop asdfghjkl zxcvbnm',
  vowels: 'aeiouyąęó',
  sounds: 'ó u|ż rz|h ch|ą om on|ę em en|rz sz|ż sz|w f|ii ji|i j|ść źć|dk tk|bk pk|ń ni|ś si|ć ci|w v|ks x',
  ownLetters: 'ąćęłńóśźż',
  unspeakable:
    /^[^aeiouy]+$|[qvx]|^y|[aeiouy]y|y[aeiou]|[kglj]y|([aeiuy])\1|[aeiouy]{3}|^[jnh][^aeiouyr]|[^aeiouyc]h|[^aeiouyzcsdb]j|[^aeiouyzh]{4}|[^aeiouyzsr][^aeiouyzh][jnlm]$/,
  confusables: `łaska laska|łoś los|sąd sad|kąt kat|łata lata|łuk luk|lód lud|pąk pak|bąk bak|żebra zebra|język jeżyk
    |mąka męka|łóżko łyżko|półka polka pułk|ława lawa|żona zona|ląd lad ład|rąk rak|pięść pieść|łupa lupa|kość kosić
    |być byk|ręka rzeka|morze może|bóg buk bug|hart chart|wieża wierzą|kod kot|grad grat|bród brud|róża rura
    |pies pas piec|las lasa|nos noc|dom dym|sen ser|kot kotka kotek|zamek zamęt|młot młotek|słoń słońce|świeca świeża
    |świat świt kwiat|cień dzień|klucz kluska|woda wada|ogień ogon|wiatr wiadro|deszcz dreszcz|drzewo drewno|okno oko
    |kura kula kurek|bar bark barka|par para park parka|kos kosa kosz|bal bala|mak mąka|ser serce
    |list lis liść|burza buzia|karta kara|płot pot plot|sól sol|groch grom|czapka czkawka|ręcznik rzecznik rocznik
    |komin kmin|piasek pasek|palec plac|łódź łódka|mak mąka maka|osa oś|las laska lasso|sen sień|hel hełm|kret kreta
    |smok smog|wąż wąs|kostka kość|bańka banka bank|pączek paczek paczka|lód lody|guma gumka|molo mol
    |zebra żebra|piegi biegi`,
  nearMisses: `balkon balon bałwan bocian bomba brama broda bucik budzić bursztyn cebula chinka chmura chomik cień cyrk
    czajka dentysta droga drożdże grusza gruszka grzebie grzebień grzmot góra gąbka hasło igła jamnik jeż kaftan kajak
    kalosz kanapa kanapka karawan karuzela kasztan kawa kałuża kijanka klaka klamra klapka klatka klosz kolejna kolekcja
    kolka komar komik kominek komoda konewka konserwa kopka koral korek korona kotlina kotwica koń kreda krok kropla
    krowa krzesło ksiądz książka księżna kukiełka kukła lodówka lustro mapa masło małpa miotła most motel motyl mróz
    muszka mydło młyn namiot ogórek pająk palka paragraf parasol pasta pasza pałka pianka piernik pierog pierwiastek
    pilot piosenka pisarka pióro piątek placek plecy pokrywa polot pomiot potok pranie prezent prezes procent przecinak
    pszczoła rok rondo rosół salwa sanki sałatka skarbonka skarpa składka smak sofa sosna sowa stacja stoik strona
    studnia stół suwak szalka szalotka szampan szarotka szlaban szlak sędzia sęp sława słowik słownik taka tarcza tarta
    termometr termos tester trata trawa ul walizka walka wanda wiewiórka wina winda wiosna wiosła wisła wulkan wąż
    zagadka zakłada zegar ćma ładowanie łania łapa łyk ściana śmieć śnieg żelazo żyrafa żółw`,
  plurals: [
    [/(?<=[kg])[ao]?$/, 'i'],
    [/(?<=[bdfłmnprstwzh])a?$/, 'y'],
    [/(?<=[cjlżi]|[csr]z)a?$/, 'e'],
    [/[oe]$/, 'a'],
    [/i?e([kc])$/, '$1i $1e'],
    [/ó([^aeiouy]+)$/, 'o$1y o$1i o$1e'],
    [/ą([bd])$/, 'ę$1y ę$1ie'],
    [/i?eń$/, 'nie ni'],
    [/(?<=[wbp])$/, 'ie'],
    [/ń$/, 'nie'],
    [/ć$/, 'ci cie'],
    [/ś$/, 'sie si'],
    [/^pies$/, 'psy'],
    [/^oko$/, 'oczy'],
    [/^ucho$/, 'uszy'],
    [/^ręka$/, 'ręce'],
  ],
  inflections: [
    [/(?<=..)a$/, 'ę ą ami ach'],
    [/(?<=..[^aeiouyąę])$/, 'a u em iem ów ami'],
    [/(?<=..)[oe]$/, 'em iem u'],
    [/i?e([kcł])$/, '$1a $1u $1iem $1em'],
    [/ó([^aeiouy]+)$/, 'o$1u o$1em o$1a'],
    [/i?eń$/, 'nia niem'],
    [/ń$/, 'nia niem'],
    [/(?<=[wbp])$/, 'ia'],
    [/(?<=...[^aeiouyąęk]|dom|kot|nos)$/, 'ek ik'],
    [/(?<=.[^aeiouyąę][^kc]|.[bmr])([ao])$/, 'k$1'],
    [/ca$/, 'czka'],
    [/k([ao])$/, 'czk$1 eczk$1'],
    [/y$/, 'a e'],
  ],
  articles: 'ten ta te mój moja moje twój twoja twoje nasz nasza jakiś jakaś jakieś',
  chatter: `ja mi mnie myślę sądzę uważam stawiam obstawiam strzelam zgaduję powiem wiem mam wydaje się że na o chodzi
    musi może być by czy czyżby odpowiedź odpowiedzią rozwiązanie hasło słowo litera literka liczba chyba pewnie pewno
    raczej oczywiście jasne prawdopodobnie zdecydowanie moim zdaniem według no więc cóż ach aha oj yyy okej dobra łatwe
    proste po prostu tylko ale a przecież właśnie własny własna prawda jak wygląda brzmi bank czyli zapewne przypadkiem
    ty powiedziałbym powiedziałabym obstawiałbym stawiałbym strzelałbym typuję podejrzewam przypuszczam mowa tu tutaj
    też jednak bodajże możliwe ewidentnie wiadomo banalne kurczę hej eee już będzie strzał typ zwierzę`,
  asides:
    'nie wiem, nie jestem pewien, nie jestem pewna, nie jestem pewny, nie mam pojęcia, bez wątpienia, albo coś, czy coś, czy to nie, czy nie, co nie',
  tags: 'nie co',
  copulas: `to jest są będzie był była było jesteś`,
  yes: 'tak',
  negations: 'nie ani nigdy żaden żadna bez oprócz',
  hedges: 'albo lub bądź ewentualnie',
  and: 'i oraz',
  reasons: 'bo ponieważ gdyż który która które kiedy gdy ma mają zawsze się',
  prepositions: 'w we na z ze do od dla pod nad przy po',
  measures: 'rodzaj para kawałek szklanka kostka miesiąc kolor planeta',
  adjectives:
    /^(duz|mal|star|now|dlug|krotk|okragl|czerwon|bial|czarn|zielon|zolt|niebiesk|zimn|mokr|pust|zwykl|ludzk|kurz|.{3,}(ow|ac|on|an|nn|czn|sk))(y|a|e|i|ie)$/,
  adjectivesFollow: true,
  cardinals: `0 zero 1 jeden jedna jedno 2 dwa dwie dwoje dwóch 3 trzy troje trzech 4 cztery czworo czterech 5 pięć
    pięciu 6 sześć 7 siedem 8 osiem 9 dziewięć 10 dziesięć 11 jedenaście 12 dwanaście 13 trzynaście 14 czternaście 15
    piętnaście 16 szesnaście 17 siedemnaście 18 osiemnaście 19 dziewiętnaście 20 dwadzieścia 30 trzydzieści 40
    czterdzieści 50 pięćdziesiąt 60 sześćdziesiąt 70 siedemdziesiąt 80 osiemdziesiąt 90 dziewięćdziesiąt 100 sto 200
    dwieście 300 trzysta 400 czterysta 500 pięćset 600 sześćset 700 siedemset 800 osiemset 900 dziewięćset 1e3 tysiąc
    tysiące tysięcy 1e6 milion miliony milionów`,
  ordinals:
    '1 pierwsz 2 drug drugi 3 trzec trzeci 4 czwart 5 piąt 6 szóst 7 siódm 8 ósm 9 dziewiąt 10 dziesiąt 11 jedenast 12 dwunast',
  ordinalEndings: 'y a e i ym im',
  ordinalMarks: 'szy gi ci ty',
  minus: 'minus',
  point: 'przecinek',
});
