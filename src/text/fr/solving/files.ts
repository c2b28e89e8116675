import type { Catalogue } from '../../catalogue.js';
import { CHOICES, counted, figure, listed } from '../format.js';
import { modes } from '../games/modes.js';
import { inText, marks } from './marks.js';

const BORDERS = { top: 'supérieur', left: 'gauche', right: 'droit', bottom: 'inférieur' };
const FORMATS = 'Enregistre le labyrinthe en texte, ou en image PNG, JPEG, WebP, GIF ou SVG.';

export const files: Catalogue['files'] = {
  empty: 'Ce fichier est vide.',
  largeFile: (megabytes) => `Ce fichier dépasse les ${megabytes} Mo que je peux lire.`,
  otherFormat: (name) => `Je ne sais pas lire les fichiers ${name}. ${FORMATS}`,
  archive: `C’est une feuille de calcul, un document ou une archive, et je ne sais pas les lire. ${FORMATS}`,
  webPage: `C’est une page web ou un autre texte à balises, et je ne sais pas les lire. ${FORMATS}`,
  unknownFormat: `Je ne connais pas le format de ce fichier. ${FORMATS}`,

  largePicture: (width, height, mostSide, mostPixels) =>
    `Cette image fait ${figure(width)} × ${figure(height)} pixels, et je lis jusqu’à ` +
    `${figure(mostSide)} de côté et ${figure(mostPixels)} en tout. Essaie avec une copie plus petite.`,
  slowPicture: (seconds) =>
    `Lire cette image prend plus de ${seconds} s. Enregistre le labyrinthe seul dans un PNG plus petit et réessaie.`,
  heavyPicture: (megabytes) =>
    `Lire cette image demande plus de ${megabytes} Mo de mémoire. Enregistre le labyrinthe seul dans un PNG plus petit et réessaie.`,
  damagedPicture: 'Cette image est abîmée ou incomplète. Enregistre-la à nouveau et réessaie.',
  changedWorksheet:
    'Cette fiche a été modifiée après sa création, son dessin ne montre donc peut-être plus son casse-tête. ' +
    'Utilise l’originale ou son JSON.',
  noMazeInPicture:
    'Je ne trouve pas de labyrinthe dans cette image. Il me faut des murs nets sur un sol uni, avec deux ' +
    'ouvertures dans le mur extérieur ou des extrémités marquées en vert et en rouge.',
  noGrid:
    'Je ne distingue pas de grille carrée dans cette image, donc pas de cases à compter ni à parcourir. Son ' +
    'chemin peut seulement être tracé, et `mazebot solve` le dessine sur l’image.',
  faintWalls:
    'Certains murs de cette image sont trop pâles pour que je sois sûr du chemin. Essaie une copie plus ' +
    'nette, sous une lumière uniforme.',
  eitherColour:
    'Je ne sais pas quelle couleur est le mur dans cette image, car les deux donnent un chemin. Essaie des ' +
    'murs sombres sur un sol clair.',
  noTracedRoute:
    'J’ai trouvé un labyrinthe et ses deux extrémités, mais aucun chemin entre elles. Soit il n’y en a pas, ' +
    'soit quelque chose est dessiné par-dessus.',
  twoPictures:
    'Cette image semble contenir plusieurs labyrinthes. Recadre-la pour n’en garder qu’un.',
  mismatch: (x, y) =>
    `J’ai trouvé un labyrinthe, mais je ne distingue pas le mur du sol à ${counted(x, 'pixel')} du bord gauche et ` +
    `${figure(y)} du haut. Essaie avec une copie plus grande ou plus nette, sans rien de dessiné dessus.`,
  pictureMarks: (count) =>
    `Je vois ${counted(count, 'marque')} dans ce labyrinthe, sans pouvoir repérer le départ et la sortie. Laisse ` +
    'deux ouvertures dans le mur extérieur, ou marque seulement le départ en vert et la sortie en rouge.',
  manyGaps: (count) =>
    `Le mur extérieur a ${counted(count, 'ouverture')} : je ne sais pas où ce labyrinthe commence ni où il finit. ` +
    'Montre-le en entier, ou marque le départ en vert et la sortie en rouge.',
  lightWalls: 'J’ai interprété la couleur claire comme les murs, et la foncée comme le sol.',
  colourIsFloor: 'J’ai interprété tout ce qui est en couleur comme du sol.',
  marksAreFloor: 'J’ai interprété les marques dessinées dans le labyrinthe comme du sol.',
  endsByColour:
    'J’ai pris les deux marques de couleur comme extrémités : vert pour le départ, ou rouge pour la sortie.',
  endsByLetter: 'J’ai pris la marque qui ressemble à un S comme départ, et l’autre comme sortie.',
  endsBySign: 'J’ai pris le panneau carré comme sortie, et l’autre marque comme départ.',
  endsInOrder:
    'J’ai pris les deux marques comme extrémités, en supposant que celle du haut est le départ.',
  plainRules: 'Je l’ai pris pour un labyrinthe ordinaire, sans glace ni autre règle spéciale.',
  endsByArrows: 'J’ai suivi les flèches aux ouvertures du mur extérieur.',
  endsAtGaps:
    'J’ai pris les deux ouvertures du mur extérieur comme extrémités, en supposant que celle du haut ou de ' +
    'gauche est le départ.',
  endsGapAndRoom: 'J’ai pris l’ouverture du mur extérieur et la salle du milieu comme extrémités.',
  endsGapAndMark: 'J’ai pris l’ouverture du mur extérieur et l’unique marque comme extrémités.',

  flaws: {
    size: (most) => `rows et cols doivent être des entiers de 1 à ${most}.`,
    rows: 'passages doit contenir une chaîne par ligne, avec un caractère par case.',
    cell: 'chaque case doit être un chiffre de 0 à 9, une lettre de a à f, ou #.',
    passages: (row, col) =>
      `dans passages, la case en row ${row}, col ${col} doit concorder avec ses voisines.`,
    goals: (most) => `goals doit être une liste de 1 à ${most} positions.`,
    goalCount: (count) =>
      `dans ce mode, goals doit contenir exactement ${count} positions différentes.`,
    offGrid: (field, lastRow, lastCol) =>
      `${field} doit avoir row entre 0 et ${lastRow}, et col entre 0 et ${lastCol}.`,
    solid: (field) => `${field} doit être une case libre, pas une case pleine.`,
    mode: (modes) => `mode doit valoir ${CHOICES.format(modes)}.`,
    list: (field, most) => `${field} doit être une liste de ${most} positions au plus.`,
    index: (field, list) => `${field} doit être un index de ${list}, à partir de 0.`,
    overlap: (first, second) => `${first} et ${second} ne doivent pas être sur la même case.`,
  },
  flawedJson: (flaw) => `Quelque chose cloche dans ce labyrinthe JSON : ${flaw}`,
  largeJson: 'Ce JSON est plus gros que tous les labyrinthes que je peux lire.',
  foreignJson:
    'Il manque à ce JSON le "format": "mazebot" dont j’ai besoin. Essaie un dessin ou une grille de tuiles.',
  jsonVersion:
    'Je lis les versions 1 et 2 du JSON de mazebot, et ce fichier est d’une autre version.',
  jsonMode: (modes) => `Le "mode" de ce labyrinthe JSON doit valoir ${CHOICES.format(modes)}.`,
  modeInVersion1:
    'La version 1 n’a pas de modes, donc j’ai ignoré "mode". Passe à la version 2 pour qu’il compte.',
  wrongMode: (found, asked) =>
    `Ce fichier contient ${modes[found].aMaze}, que je ne peux pas lire comme ${modes[asked].aMaze}. N’indique pas de mode.`,
  tooManyStates: (most) =>
    `Ce casse-tête compte plus de ${figure(most)} positions possibles, ` +
    'trop pour la recherche. Ajoute des murs, réduis-le ou retire une pièce.',
  tooLargeForMode: (rows, cols, mode, most) =>
    `Ce labyrinthe fait ${figure(rows)} × ${figure(cols)}, et ${modes[mode].aMaze} est limité à ${figure(most)} de côté.`,

  text: {
    notAMaze:
      'Je ne trouve pas de labyrinthe dans ce texte. Dessine les murs avec + - et |, ou fais une grille ' +
      'de tuiles avec # pour un mur et un point pour le sol.',
    allWall: 'Ce labyrinthe n’a que des murs : impossible d’y faire un pas.',
    severalMazes: (line) =>
      `Un deuxième labyrinthe semble commencer à la ligne ${line}. N’en mets qu’un par fichier, sans ligne vide ni texte au milieu.`,

    tooMuchText: (lines, length) =>
      `C’est trop de texte : je lis jusqu’à ${figure(lines)} lignes de ${figure(length)} caractères.`,
    tooLarge: (rows, cols, most) =>
      `Ce labyrinthe fait ${figure(rows)} × ${figure(cols)}, et je lis jusqu’à ${figure(most)} de côté.`,
    tooManyTiles: (most) =>
      `Ce labyrinthe est trop grand : je lis jusqu’à ${figure(most)} tuiles de côté.`,
    tooManyGoals: (most) => `Un labyrinthe peut avoir ${counted(most, 'sortie')} au plus.`,

    stray: (symbol, spot) => `Je ne comprends pas le « ${symbol} » à ${inText(spot)}.`,
    strayText: (spot) => `Je ne comprends pas le texte à ${inText(spot)}.`,
    advice: {
      encoding: 'Enregistre le fichier en UTF-8.',
      drawing: 'Un dessin contient ses murs, S pour le départ et G pour la sortie.',
      grid: 'Une grille ne peut contenir que des murs, des espaces ou des points pour le sol, S pour le départ et G pour la sortie.',
      digits:
        'Cette grille ne peut contenir que 1 pour un mur, 0 pour le sol, S pour le départ et G pour la sortie.',
      oneWall:
        'Utilise le même caractère pour tous les murs, S pour le départ et G pour la sortie.',
      map: 'Un fichier de carte ne contient que . G S @ O T et W.',
    },

    misaligned: {
      slipped: (spot) =>
        `À ${inText(spot)}, un mur est décalé. Cherche un espace en trop ou en moins.`,
      partWall: (spot) =>
        `À ${inText(spot)}, un mur n’est dessiné qu’en partie. Termine-le ou enlève-le.`,
      partCell: (spot) => `À ${inText(spot)}, le dessin s’arrête au milieu d’une case.`,
      missingLine: (spot) =>
        `À ${inText(spot)}, une ligne du dessin semble manquer ou être en double. Les lignes de murs ` +
        'alternent avec les lignes de cases, avec un bord en haut et en bas.',
    },
    misplaced: {
      outside: (symbol, spot) =>
        `Le ${symbol} à ${inText(spot)} est hors du labyrinthe, sans ouverture à côté. Mets-le sur une case libre.`,
      inWall: (symbol, spot) =>
        `Le ${symbol} à ${inText(spot)} est entre deux cases, à la place d’un mur. Mets-le sur une case libre.`,
    },
    map: {
      noSize: (line, field) =>
        `Il manque ${field} dans l’en-tête de ce fichier de carte, à la ligne ${line}.`,
      rows: (line, rows) =>
        `À la ligne ${line}, ce fichier de carte contredit son en-tête, qui annonce ${counted(rows, 'ligne')}.`,
      cols: (line, cols) =>
        `À la ligne ${line}, ce fichier de carte contredit son en-tête, qui annonce ${counted(cols, 'colonne')}.`,
      noDiagonals: 'On avance vers le haut, le bas, la gauche ou la droite, jamais en diagonale.',
    },

    wallAndFloor: (wall, floor) => `J’ai interprété ${wall} comme un mur et ${floor} comme du sol.`,
    wallAmongSpaces: (wall) => `J’ai interprété ${wall} comme un mur et les espaces comme du sol.`,
    starsAreFloor: 'J’ai interprété les astérisques comme du sol.',
    isStart: (symbol, spot) => `J’ai pris comme départ le ${symbol} à ${inText(spot)}.`,
    isGoal: (symbol, spot) => `J’ai pris comme sortie le ${symbol} à ${inText(spot)}.`,
    hiddenWall: (spot) =>
      `La marque à ${inText(spot)} empêche de voir s’il y a un mur en dessous : j’ai supposé que non.`,
    ragged: (line) =>
      `La ligne ${line} n’est pas alignée sur les autres, et je l’ai lue telle quelle.`,
    skipped(numbers, more) {
      const lines = listed([...numbers.map(String), ...(more > 0 ? [counted(more, 'autre')] : [])]);
      return numbers.length > 1
        ? `J’ai ignoré les lignes ${lines}, qui ne font pas partie du labyrinthe.`
        : `J’ai ignoré la ligne ${lines}, qui ne fait pas partie du labyrinthe.`;
    },
    onlyTheList: (line) =>
      `Je n’ai lu que la liste qui commence à la ligne ${line}, et j’ai ignoré le reste.`,
  },
  marks,
  ends: {
    unclear:
      'Je ne sais pas où ce labyrinthe commence ni où il finit. Marque le départ d’un S et la sortie d’un G.',
    twoStarts: (spot, otherSpot) =>
      `Ce labyrinthe a deux départs : à ${inText(spot)} et à ${inText(otherSpot)}. N’en garde qu’un.`,
    bothPairs: (symbol, spot, otherSymbol) =>
      `Je ne sais pas ce que signifie le ${symbol} à ${inText(spot)}, ` +
      `car il y a aussi une marque ${otherSymbol}. Utilise S avec G, ou A avec B.`,

    assumedBoth: (startGuess, goalGuess) =>
      `Ni le départ ni la sortie ne sont marqués : j’ai pris comme départ ${startGuess}, et comme sortie ${goalGuess}.`,
    assumedStart: (guess) => `Le départ n’est pas marqué : j’ai pris ${guess}.`,
    assumedGoal: (guess) => `La sortie n’est pas marquée : j’ai pris ${guess}.`,
    guesses: {
      topLeft: 'le coin en haut à gauche',
      bottomLeft: 'le coin en bas à gauche',
      bottomRight: 'le coin en bas à droite',
      centre: 'les quatre cases centrales, à la façon des concours de micromouse',
      gap: (side, nth) =>
        `${['l’', 'la première ', 'la seconde '][nth]}ouverture du bord ${BORDERS[side]}`,
    },
    anyGoal: (count) => `Il y a ${counted(count, 'sortie')}, et n’importe laquelle fait l’affaire.`,
  },
};
