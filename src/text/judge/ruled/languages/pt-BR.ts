import type { LanguageRules } from '../rules.ts';

export const portuguese = (): LanguageRules => ({
  language: 'pt-BR',
  keyboard: 'qwertyuiop asdfghjklç zxcvbnm',
  vowels: 'aeiouáâãàéêíóôõú',
  sounds: `s z|ss ç|s ç|ce se sse|ci si ssi|sc c|x ch|x s z|ge je|gi ji|c k|qu k|qu q|mb nb|mp np|lh li|nh ni|ão am aum
    |ou o|ei e|al au|el eu|il iu|ol ou|em en|im in|om on`,
  ownLetters: 'ç',
  misspellings: [
    [/^h(?=...)/, '-'],
    [/^(?=[aeiou]...)/, 'h'],
    [/(?<=[aeiouú])h/, '-'],
    [/(?<=...)e$/, 'i'],
    [/(?<=...)o$/, 'u'],
  ],
  unspeakable:
    /^[^aeiou]+$|^(?![bcfgp][lr]|[dt]r|[cl]h|p[ns])[^aeiou]{2}|[^aeioun][^aeiou]$|[bcdfghjpqtv]$|q(?!u)|[kwy]|[fgtpbd][^aeioulrnmstvj]|[hjvqz][^aeiour]|[^aeiou](?![bcfgp][lr]|[dtv]r|ch|s)[^aeiou]{2}|m[^aeioubpn]|[^aeioucln]h|([^rseo])\1/,
  confusables: `avó avô|vovó vovô|maçã maca massa maça|pé pê|pó pô|país pais|coco cocô|sábia sabiá sabia|forca força
    |faca faça|louca louça|roca roça|caca caça cassa|manhã manha|lã lá|romã roma|mão mau mal mãe|pão pau|bebê bebe
    |camelo camelô|carne carnê|metro metrô|secretária secretaria|baba babá|nó no nós noz|só sol|vó voo|caro carro
    |muro murro|careta carreta|coro couro corro|era erra hera|fora forra|aranha arranha|carinho carrinho
    |casa caso caça|asa assa|rosa roça|doce doze|poço posso|cela sela|cesta sexta sesta|cem sem|cinto sinto
    |concerto conserto|censo senso|acento assento|cozer coser|aço asso|paço passo|laço lasso|cervo servo|chá xá
    |cheque xeque|tacha taxa|bucho buxo|calda cauda|alto auto|mel meu|hora ora|houve ouve|vela velha velo|sombra sobra
    |sonho sono|bola bolha bolo|mala malha|fila filha|tela telha teia|galo galho|rolha rola|molho mola|porta porto
    |livro livre|espelho espeto|chave chuva|vento ventre|tempo templo|ponte ponto pote|pente ente|mesa mês|mar maré
    |sal sala|gato gasto|pato prato|prata pata|corpo copo corvo|quadro quatro quarto|carta cara|conto conta|neve nove
    |fogo jogo|barco banco branco|cabelo camelo|agulha águia água|ovelha orelha abelha|cama caminha|galinha gala
    |cobra cobre|pedra perda|peito preto perto|lua luva|rio riso|touro toro|sol solo`,
  nearMisses: `abacate abate bacana balcão baleia balela balão banana barata batata bolacha boleto bolsa bolso bombeiro
    boneca borracha brilho bússola cachorro cadeia cadeira caderno caldeira calvo caminho canela caneta carteira casaco
    cavado cavalo cebola chaveiro chuveiro coelho coleira conselho cotovelo cratera cravo dado dedo dente dentista
    diante elegante elogio entrada escada escala espada espalho espirro espírito esteira estrada estrela farinha farol
    forma formiga garra garrafa geladeira girafa goleiro irmã janela linha macaco madeira manga manta marmelo martelo
    medo meia mochila moeda neblina nuvem ouro ovo panela pego pena perna peão pilha pipa pipoca pião planta poente
    prego queijo queixo relógio sapato sapo senha serra sinal soluço solução solvente sorvete talha tampa teclado
    telhado terra tesoura tesouro toalha trampa travesseiro travessia travão trilha trovão umbigo vassoura vulcão âncora
    ímã campanha receio cozinha companhia coxinha cominho carinha cantina`,
  derivations: [
    [/(?<=[ai]d)or$/, 'o os a as'],
    [/(?<=[ai]d)ora$/, 'a o'],
  ],
  plurals: [
    [/(?<=[aeiouáéêóôã])$/, 's'],
    [/(?<=[rzs])$/, 'es'],
    [/ão$/, 'ões ães'],
    [/m$/, 'ns'],
    [/(?<=[aeou])l$/, 'is'],
    [/il$/, 'is eis'],
  ],
  inflections: [
    [/(?<=..[^cg])([oa])$/, 'inh$1 inh$1s'],
    [/c([oa])$/, 'quinh$1'],
    [/g([oa])$/, 'guinh$1'],
    [/(?<=...)e$/, 'inho inha'],
    [/(?<=..)$/, 'zinho zinha'],
  ],
  articles: 'o a os as um uma uns umas meu minha meus minhas seu sua seus suas teu tua nosso nossa esse essa este esta',
  links: 'de do da dos das',
  chatter: `eu me acho penso creio acredito diria digo chuto chute aposto imagino sei que q se trata de do da deve pode
    poderia tem vai ser isso isto resposta solução palavra letra número talvez provavelmente certamente certeza com
    claro óbvio obviamente lógico ué uai né ah oh eita opa hum bom bem então tipo fácil muito só simplesmente mas pra
    para mim vou tá já aí cara mano parece próprio própria certo hein chama acaso por você vc tu palpite falando está tô
    estou quase achei chutar dizer aposta fico certa correta possivelmente definitivamente ora olha nossa pô oxe véi tlg
    animal`,
  asides: `não tenho certeza, não sei se, não sei, sei lá, sem dúvida, sem dúvidas, ou algo assim, ou não,
    se não me engano, não seria`,
  tags: 'não',
  copulas: `é são será seria seriam era seja eh sou és`,
  yes: 'sim',
  negations: 'não nem nunca jamais nenhum nenhuma sem exceto menos',
  hedges: 'ou senão',
  and: 'e',
  reasons: 'porque pq pois que quando onde ele ela eles elas tem sempre',
  prepositions: 'de do da dos das em no na com para pra por sobre',
  measures: 'tipo espécie par pedaço copo xícara pouco mês cor planeta',
  adjectives:
    /^(grandes?|azul|verdes?|quentes?|normal|simples|comum|bom|boa|(pequen|velh|nov|long|curt|redond|vermelh|branc|pret|amarel|fri|vazi|chei|fresc|bonit|aces|eletric|human|.{3,}(ad|id|os|ic))[oa]s?)$/,
  adjectivesFollow: true,
  cardinals: `0 zero 1 um uma 2 dois duas 3 três 4 quatro 5 cinco 6 seis 7 sete 8 oito 9 nove 10 dez 11 onze 12 doze 13
    treze 14 catorze quatorze 15 quinze 16 dezesseis 17 dezessete 18 dezoito 19 dezenove 20 vinte 30 trinta 40 quarenta
    50 cinquenta 60 sessenta 70 setenta 80 oitenta 90 noventa 100 cem cento centos centas 200 duzentos duzentas 300
    trezentos trezentas 500 quinhentos 1e3 mil 1e6 milhão milhões 1e9 bilhão bilhões`,
  ordinals: '1 primeir 2 segund 3 terceir 4 quart 5 quint 6 sext 7 sétim 8 oitav 9 non 10 décim 20 vigésim',
  ordinalEndings: 'o a',
  ordinalMarks: 'o a',
  minus: 'menos',
  point: 'vírgula',
});
