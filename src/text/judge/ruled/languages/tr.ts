import type { Ending, LanguageRules } from '../rules.ts';

/** A word's last vowel decides those of its suffixes: what A and I stand for below. */
const HARMONY = [
  ['aıâ', 'a', 'ı'],
  ['ei', 'e', 'i'],
  ['ouû', 'a', 'u'],
  ['öü', 'e', 'ü'],
] as const;

function inHarmony(ending: string, suffixes: string): Ending[] {
  return HARMONY.map(([vowels, a, i]) => [
    new RegExp(`${ending}$(?<=[${vowels}][^aeıioöuü]*)`),
    suffixes.replaceAll('A', a).replaceAll('I', i),
  ]);
}

export const turkish = (): LanguageRules => ({
  language: 'tr',
  keyboard: 'qwertyuıopğü asdfghjklşi zxcvbnmöç',
  vowels: 'aeıioöuüâîû',
  sounds: 'ğ y|ağ a|oğ o|uğ u|ş sh|ç ch|v w|nb mb|b p|d t|k q|ks x',
  ownLetters: 'çğöşü',
  unspeakable:
    /^[^aeiou]+$|^(?![bfgkpt]r|[fkp]l|s[pt])[^aeiou]{2}|[^aeiou]{3}|[^aeiourlnsfyk][^aeiou]$|[^aeiou][lrmnyvhbdg]$|[qwxj]|[eiou][aeiou]|a[eou]|[bd]$/,
  confusables: `kır kir|sır sir|sınır sinir|ılık ilik|kıl kil|dış diş|sık şık|açı acı|çam cam|şal sal|kaş kas|taş tas
    |baş bas|yaş yas|aş as|kuş küs|öl ol|ön on un ün|göl gol|kül kul|köy koy|çöp cop|üç uç|tür tur|şiş sis|şu su
    |çan can|saç sac|düş duş|kör kor|döl dol|çin cin|şen sen|kar kâr kara karı kart|hala hâlâ|ar arı|ay ayı ayna
    |kaz kaza kazı|kap kapı|bal balı balık|dal dalı|el elma|yaz yazı|sar sarı|kol koli|diz dizi|sür sürü|kale kalem
    |masa masal|boy boya|yar yara|par para|kor koru|bor boru|sor soru|at ata|ad ada|an anı|yal yalı|ok oku|dar darı
    |gölge bölge|kitap katip|kalem kelam|havlu avlu|köprü köpük köpek|kürek küre|yıldız yaldız|kulak kulaç|tarak tabak
    |kapak kabak kavak|ekmek emek|kirpi kirpik|kara kare|bin bina|zar zarf|fil film|maya mayo|çapa çaba|pota pot
    |dalga dalgıç|tartı tart|yedi yedek|altı altın|fare far|sakız sekiz|ağrı ağır|kırk kırık|mantı mantık|kaşık kasık
    |çadır çayır|karne karın|kale kal|yüz yüzük|beş baş|rüya riya`,
  nearMisses: `akrep alem anahtar araç aryan ateş ayak ayran ayraç ağlama bakla baklava balkon balon bardak bavul bayram
    bağlam bağlama beraber berber bulut burun ceza davul davulcu dekor deniz doldurma dolma dolmuş dondurma duman emlak
    esneme fasıl fermuar fosil gamze gözlem gözlük gül güneş günlük hakem hakim hamsi harita hayran hazine hazne hekim
    horlama hıçkırık iklim iğne kaleci kalıcı kanal karaman karpuz kayak kaydırak kayma kaymak kelebek kelepçe kemik
    kesme kestane kilim klavye kolon koloni korkulu koç kuduz kulaklık kulluk kum kumandan kumanya kumara kumbara kunduz
    kuraklık leylak liman makas manda mum nar oturak paraşüt paspas patik patika perde pergel pipet pratik pusu pusula
    rekor rende röntgen rüzgar saat sabun salıncak sandal sevgi silecek silgi silmek simit siğil soğan söz sözlük sünger
    süt sığır tavan tavşan terli terlik tohum topak topaç toprak turşu uydu uyku uçurma uçurum vapur yaprak yaran yarasa
    yarsa yağmur yenge yumurta zorlama zürafa zımba çanta çay çekirdek çekirge ölü örümcek öz ırmak şifre şimşek`,
  plurals: [...inHarmony('', 'lAr'), [/(?<=aat|[aou]l|arf|alp)$/, 'ler']],
  inflections: [
    ...inHarmony('(?<=.)', 'dIr tIr lArI lArdIr sIn'),
    ...inHarmony('(?<=..)', 'dA tA dAn tAn cIk çIk'),
    ...inHarmony('(?<=[^aeıioöuü])', 'I In Im IdIr ImIz InIz'),
    ...inHarmony('(?<=...[^aeıioöuü])', 'A'),
    ...inHarmony('(?<=[aeıioöuü])', 'sI yI yA nIn sIdIr mIz nIz ydI ymIş'),
    ...inHarmony('(?<=...[aeıioöuü])', 'm n'),
    // A final consonant softens before a vowel.
    ...Object.entries({ k: 'ğ', nk: 'ng', p: 'b', ç: 'c', t: 'd' }).flatMap(([hard, soft]) =>
      inHarmony(hard, `${soft}I ${soft}A ${soft}In ${soft}Im`),
    ),
    // A compound drops its possessive before the plural: "buzdolapları".
    [/(?<=.{5})b[ıi]$/, 'pları pleri'],
    [/(?<=.{5})ğ[ıiuü]$/, 'kları kleri'],
    [/(?<=.{4})s?[ıiuü]$/, 'ları leri'],
    // "Burun" loses its last vowel in "burnu".
    [/(?<=..)([ıiuü])([nzlr])$/, '$2$1'],
    [/(?<=aat|[aou]l|arf|alp)$/, 'i tir dir'],
    // The question's own word, typed without its space.
    ...inHarmony('(?<=...)', 'mI'),
  ],
  articles: 'bir bi bu şu o benim senin bizim kendi',
  chatter: `ben bence bana göre sanırım sanki galiba herhalde belki muhtemelen kesin kesinlikle tabii tabi ki elbette
    cevap cevabım cevabı yanıt yanıtım tahminim tahminimce kelime harfi harf sayısı mı mi mu mü mıdır midir mudur müdür
    olabilir olmalı olsa olsun olacak olur gerek lazım olması diyorum derim diye düşünüyorum olduğunu gibi geliyor acaba
    yani işte ya yahu şey hımm ee aa tamam kolay çok basit sadece ama de da dir dır buldum biliyorum eminim büyük
    ihtimalle bariz net kanka abi tane doğru sen diyeceğim diyelim derdim tabiki tahmin tahminen ediyorum sanıyorum
    zannedersem bildim olmalıdır kuşkusuz şüphesiz belli açıkça resmen tam olarak valla vallahi hocam hah aslında yüzde
    bunun`,
  asides: 'değil mi, emin değilim, bilmiyorum, hiç şüphesiz, başka ne olabilir, olmasın',
  copulas: 'cevap cevabı',
  yes: 'evet',
  negations: 'değil değildir hayır yok asla olamaz olmaz hariç',
  hedges: 'veya yahut veyahut yoksa yada',
  and: 've ile',
  reasons: 'çünkü zira için var vardır hep',
  measures: 'çift parça bardak dilim tür çeşit',
  adjectives:
    /^(buyuk|kucuk|eski|yeni|uzun|kisa|yuvarlak|kirmizi|beyaz|siyah|mavi|yesil|sari|sicak|soguk|islak|bos|normal|yanan|tahta|.{3,}(l[iu]|[dt][ae]ki))$/,
  cardinals: `0 sıfır 1 bir 2 iki 3 üç 4 dört 5 beş 6 altı 7 yedi 8 sekiz 9 dokuz 10 on 20 yirmi 30 otuz 40 kırk 50 elli
    60 altmış 70 yetmiş 80 seksen 90 doksan 100 yüz 1e3 bin 1e6 milyon 1e9 milyar`,
  ordinals:
    '1 birinci 2 ikinci 3 üçüncü 4 dördüncü 5 beşinci 6 altıncı 7 yedinci 8 sekizinci 9 dokuzuncu 10 onuncu 20 yirminci',
  ordinalEndings: '-',
  ordinalMarks: 'inci nci üncü',
  minus: 'eksi',
  point: 'virgül',
});
