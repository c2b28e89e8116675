import type { Catalogue } from '../../catalogue.js';
import { CHOICES, counted, figure, listed } from '../format.js';
import { modes } from '../games/modes.js';
import { inText, marks } from './marks.js';

const BORDERS = { top: 'de cima', left: 'esquerda', right: 'direita', bottom: 'de baixo' };
const FORMATS = 'Salve o labirinto como texto ou como imagem PNG, JPEG, WebP, GIF ou SVG.';

export const files: Catalogue['files'] = {
  empty: 'Este arquivo está vazio.',
  largeFile: (megabytes) => `Este arquivo passa dos ${figure(megabytes)} MB que eu consigo ler.`,
  otherFormat: (name) => `Não consigo ler arquivos ${name}. ${FORMATS}`,
  archive: `Isto é uma planilha, um documento ou um arquivo compactado, que eu não consigo ler. ${FORMATS}`,
  webPage: `Isto é uma página da web ou outro texto com tags, que eu não consigo ler. ${FORMATS}`,
  unknownFormat: `Não conheço o formato deste arquivo. ${FORMATS}`,

  largePicture: (width, height, mostSide, mostPixels) =>
    `Esta imagem tem ${figure(width)} × ${figure(height)} pixels, e eu leio até ` +
    `${figure(mostSide)} de lado e ${figure(mostPixels)} no total. Tente uma cópia menor.`,
  slowPicture: (seconds) =>
    `Ler esta imagem leva mais de ${seconds} s. Salve só o labirinto em um PNG menor e tente de novo.`,
  heavyPicture: (megabytes) =>
    `Ler esta imagem exige mais de ${megabytes} MB de memória. Salve só o labirinto em um PNG menor e tente de novo.`,
  damagedPicture: 'Esta imagem está corrompida ou incompleta. Salve outra vez e tente de novo.',
  changedWorksheet:
    'Esta folha foi alterada depois de criada, então o desenho pode não mostrar mais o mesmo quebra-cabeça. ' +
    'Use a original ou o JSON dela.',
  noMazeInPicture:
    'Não achei nenhum labirinto nesta imagem. Preciso de paredes nítidas sobre um chão liso, com duas ' +
    'aberturas na parede externa ou as pontas marcadas em verde e vermelho.',
  noGrid:
    'Não reconheço uma grade quadrada nesta imagem, então não há casas para contar nem para jogar. O caminho ' +
    'só pode ser traçado: `mazebot solve` o desenha sobre a imagem.',
  faintWalls:
    'Algumas paredes desta imagem são fracas demais para eu ter certeza do caminho. Tente uma cópia mais ' +
    'nítida, com luz uniforme.',
  eitherColour:
    'Não sei qual cor é a parede nesta imagem, porque as duas dão um caminho. Tente paredes escuras sobre um chão claro.',
  noTracedRoute:
    'Achei um labirinto e as duas pontas, mas nenhum caminho entre elas. Ou ele não existe, ou há algo desenhado por cima.',
  twoPictures: 'Parece que esta imagem tem mais de um labirinto. Recorte para deixar só um.',
  mismatch: (x, y) =>
    `Achei um labirinto, mas não sei o que é parede e o que é chão a ${counted(x, 'pixel')} da esquerda e ` +
    `${figure(y)} do topo. Tente uma cópia maior ou mais nítida, sem nada desenhado por cima.`,
  pictureMarks: (count) =>
    `Vejo ${counted(count, 'marca')} neste labirinto, e não sei qual é o início nem qual é a saída. Deixe ` +
    'duas aberturas na parede externa ou marque só o início em verde e a saída em vermelho.',
  manyGaps: (count) =>
    `A parede externa tem ${counted(count, 'abertura')}, então não sei onde o labirinto começa e termina. ` +
    'Mostre o labirinto inteiro ou marque o início em verde e a saída em vermelho.',
  lightWalls: 'Entendi a cor mais clara como parede e a mais escura como chão.',
  colourIsFloor: 'Entendi tudo o que é colorido como chão.',
  marksAreFloor: 'Entendi as marcas desenhadas no labirinto como chão.',
  endsByColour:
    'Entendi as duas marcas coloridas como as pontas do caminho: verde para o início ou vermelho para a saída.',
  endsByLetter: 'Entendi a marca que parece um S como o início, e a outra como a saída.',
  endsBySign: 'Entendi a placa quadrada como a saída, e a outra marca como o início.',
  endsInOrder:
    'Entendi as duas marcas como as pontas do caminho, e supus que a de cima é o início.',
  plainRules: 'Entendi que é um labirinto comum, sem gelo nem outras regras especiais.',
  endsByArrows: 'Segui as setas nas aberturas da parede externa.',
  endsAtGaps:
    'Entendi as duas aberturas na parede externa como as pontas do caminho, e supus que a de cima ou a da ' +
    'esquerda é o início.',
  endsGapAndRoom:
    'Entendi a abertura na parede externa e a sala do meio como as pontas do caminho.',
  endsGapAndMark: 'Entendi a abertura na parede externa e a única marca como as pontas do caminho.',

  flaws: {
    size: (most) => `rows e cols precisam ser números inteiros de 1 a ${most}.`,
    rows: 'passages precisa ter uma string por linha, com um caractere por casa.',
    cell: 'cada casa precisa ser um dígito de 0 a 9, uma letra de a até f, ou #.',
    passages: (row, col) =>
      `em passages, a casa em row ${row}, col ${col} precisa bater com as vizinhas.`,
    goals: (most) => `goals precisa ser uma lista de 1 a ${most} posições.`,
    goalCount: (count) => `neste modo, goals deve ter exatamente ${count} posições diferentes.`,
    offGrid: (field, lastRow, lastCol) =>
      `${field} precisa ter row de 0 a ${lastRow} e col de 0 a ${lastCol}.`,
    solid: (field) => `${field} precisa ser uma casa livre, não uma maciça.`,
    mode: (modes) => `mode precisa ser ${CHOICES.format(modes)}.`,
    list: (field, most) => `${field} precisa ser uma lista de no máximo ${most} posições.`,
    index: (field, list) => `${field} precisa ser um índice de ${list}, a partir de 0.`,
    overlap: (first, second) => `${first} e ${second} não podem ficar na mesma casa.`,
  },
  flawedJson: (flaw) => `Tem algo errado neste labirinto JSON: ${flaw}`,
  largeJson: 'Este JSON é maior que qualquer labirinto que eu consiga ler.',
  foreignJson:
    'Falta neste JSON o "format": "mazebot" de que eu preciso. Tente um desenho ou uma grade de blocos.',
  jsonVersion: 'Eu leio as versões 1 e 2 do JSON do mazebot, e este arquivo é de outra.',
  jsonMode: (modes) => `O "mode" deste labirinto JSON precisa ser ${CHOICES.format(modes)}.`,
  modeInVersion1: 'A versão 1 não tem modos, então ignorei "mode". Use a versão 2 para ele valer.',
  wrongMode: (found, asked) =>
    `Este arquivo tem ${modes[found].aMaze}, que não dá para ler como ${modes[asked].aMaze}. Deixe o modo em branco.`,
  tooManyStates: (most) =>
    `Este quebra-cabeça tem mais de ${figure(most)} posições possíveis, ` +
    'demais para a busca. Adicione paredes, diminua o tamanho ou tire uma peça.',
  tooLargeForMode: (rows, cols, mode, most) =>
    `Este labirinto mede ${figure(rows)} × ${figure(cols)}, e ${modes[mode].aMaze} pode ter até ${figure(most)} de lado.`,

  text: {
    notAMaze:
      'Não achei nenhum labirinto neste texto. Desenhe as paredes com + - e |, ou monte uma grade ' +
      'de blocos com # para parede e ponto para chão.',
    allWall: 'Este labirinto é só parede: não tem por onde andar.',
    severalMazes: (line) =>
      `Parece que outro labirinto começa na linha ${line}. Deixe só um por arquivo, sem linhas vazias nem texto no meio.`,

    tooMuchText: (lines, length) =>
      `É texto demais: eu leio até ${figure(lines)} linhas de ${figure(length)} caracteres.`,
    tooLarge: (rows, cols, most) =>
      `Este labirinto mede ${figure(rows)} × ${figure(cols)}, e eu leio até ${figure(most)} de lado.`,
    tooManyTiles: (most) =>
      `Este labirinto é grande demais: eu leio até ${figure(most)} blocos de lado.`,
    tooManyGoals: (most) => `Um labirinto pode ter até ${counted(most, 'saída')}.`,

    stray: (symbol, spot) => `Não entendi o “${symbol}” na ${inText(spot)}.`,
    strayText: (spot) => `Não entendi o texto na ${inText(spot)}.`,
    advice: {
      encoding: 'Salve o arquivo como UTF-8.',
      drawing: 'Um desenho tem as paredes, S para o início e G para a saída.',
      grid: 'Uma grade só pode ter paredes, espaços ou pontos para o chão, S para o início e G para a saída.',
      digits:
        'Esta grade só pode ter 1 para parede, 0 para chão, S para o início e G para a saída.',
      oneWall: 'Use o mesmo caractere para todas as paredes, S para o início e G para a saída.',
      map: 'Um mapa só pode ter . G S @ O T e W.',
    },

    misaligned: {
      slipped: (spot) =>
        `Na ${inText(spot)}, tem uma parede desalinhada. Veja se falta ou sobra um espaço.`,
      partWall: (spot) => `Na ${inText(spot)}, tem uma parede pela metade. Complete ou apague.`,
      partCell: (spot) => `Na ${inText(spot)}, o desenho acaba no meio de uma casa.`,
      missingLine: (spot) =>
        `Na ${inText(spot)}, parece que uma linha do desenho está faltando ou repetida. Linhas de paredes ` +
        'e linhas de casas se alternam, com uma borda em cima e outra embaixo.',
    },
    misplaced: {
      outside: (symbol, spot) =>
        `O ${symbol} na ${inText(spot)} está fora do labirinto, sem abertura ao lado. Mova para uma casa livre.`,
      inWall: (symbol, spot) =>
        `O ${symbol} na ${inText(spot)} está entre casas, no lugar de uma parede. Mova para uma casa livre.`,
    },
    map: {
      noSize: (line, field) => `Falta ${field} no cabeçalho deste mapa, na linha ${line}.`,
      rows: (line, rows) =>
        `Na linha ${line}, o mapa não bate com o cabeçalho, que indica ${counted(rows, 'linha')}.`,
      cols: (line, cols) =>
        `Na linha ${line}, o mapa não bate com o cabeçalho, que indica ${counted(cols, 'coluna')}.`,
      noDiagonals:
        'Os passos vão para cima, para baixo, para a esquerda e para a direita, nunca na diagonal.',
    },

    wallAndFloor: (wall, floor) => `Entendi ${wall} como parede e ${floor} como chão.`,
    wallAmongSpaces: (wall) => `Entendi ${wall} como parede e os espaços como chão.`,
    starsAreFloor: 'Entendi os asteriscos como chão.',
    isStart: (symbol, spot) => `Entendi o ${symbol} na ${inText(spot)} como o início.`,
    isGoal: (symbol, spot) => `Entendi o ${symbol} na ${inText(spot)} como a saída.`,
    hiddenWall: (spot) =>
      `A marca na ${inText(spot)} não deixa ver se há parede embaixo, então supus que não.`,
    ragged: (line) => `A linha ${line} não está alinhada com as outras, e eu li do jeito que está.`,
    skipped(numbers, more) {
      const lines = listed([...numbers.map(String), ...(more > 0 ? [`mais ${figure(more)}`] : [])]);
      return numbers.length > 1
        ? `Pulei as linhas ${lines}, que não fazem parte do labirinto.`
        : `Pulei a linha ${lines}, que não faz parte do labirinto.`;
    },
    onlyTheList: (line) => `Li só a lista que começa na linha ${line} e pulei o resto.`,
  },
  marks,
  ends: {
    unclear: 'Não sei onde este labirinto começa e termina. Marque o início com S e a saída com G.',
    twoStarts: (spot, otherSpot) =>
      `Este labirinto tem dois inícios: na ${inText(spot)} e na ${inText(otherSpot)}. Deixe só um.`,
    bothPairs: (symbol, spot, otherSymbol) =>
      `Não sei o que significa o ${symbol} na ${inText(spot)}, porque também tem uma marca ${otherSymbol}. Use S com G, ou A com B.`,

    assumedBoth: (startGuess, goalGuess) =>
      `Não há início nem saída marcados, então supus que o caminho vai desde ${startGuess} até ${goalGuess}.`,
    assumedStart: (guess) => `O início não está marcado, então escolhi ${guess}.`,
    assumedGoal: (guess) => `A saída não está marcada, então escolhi ${guess}.`,
    guesses: {
      topLeft: 'o canto superior esquerdo',
      bottomLeft: 'o canto inferior esquerdo',
      bottomRight: 'o canto inferior direito',
      centre: 'as quatro casas centrais, como em uma competição de micromouse',
      gap: (side, nth) =>
        `a ${['', 'primeira ', 'segunda '][nth]}abertura da borda ${BORDERS[side]}`,
    },
    anyGoal: (count) => `Há ${counted(count, 'saída')}, e qualquer uma vale.`,
  },
};
