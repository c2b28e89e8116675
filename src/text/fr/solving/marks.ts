import type { Catalogue } from '../../catalogue.js';
import type { Spot } from '../../en/solving/text-files.js';

export const inText = ({ line, column }: Spot): string => `la ligne ${line}, colonne ${column}`;

export const marks: Catalogue['files']['marks'] = {
  known: (list) => `Un mode y ajoute ses pièces : ${list}.`,
  unknownMode: (line, modes) =>
    `J’ai ignoré la ligne ${line}, car les modes que je connais sont ${modes.join(', ')}.`,
  nameTheMode: (mode) =>
    `Ou, si les deux sont voulus, écris « mode: ${mode} » sur la première ligne.`,
  foreign: (symbol, spot, mode) =>
    `Le ${symbol} à ${inText(spot)} n’est pas une pièce du mode ${mode}. Un casse-tête n’a qu’un mode.`,
  tooMany: (symbol, spot, most) =>
    `Le ${symbol} à ${inText(spot)} est de trop : ce mode en permet ${most}.`,
  tooFew: (symbol, least, mode) =>
    `Le mode ${mode} demande ${least} × ${symbol}, dans un dessin aux murs faits de + - et |.`,
  needs: (symbol, spot, otherSymbol) =>
    `Le ${symbol} à ${inText(spot)} a besoin d’un ${otherSymbol}, et il n’y en a pas.`,
  shared: (symbol, spot, otherSymbol) =>
    `Le ${symbol} à ${inText(spot)} partage sa case avec ${otherSymbol}. Donne à chacun sa propre case.`,

  alsoFloor: (list) =>
    `J’ai aussi pris ces signes pour du sol, sans tenir compte de leur sens : ${list}.`,
  counted: (isXFirst, base) =>
    `J’ai lu les coordonnées comme ${isXFirst ? 'colonne et ligne' : 'ligne et colonne'}, à partir de ${base}.`,
  nowhere: (line) =>
    `Les coordonnées de la ligne ${line} ne sont pas celles d’une case libre. Corrige-les, ou marque les extrémités avec S et G.`,
  takenAsPlain:
    'Cette image a des salles ouvertes, et je l’ai résolue comme un labyrinthe simple. ' +
    'Avec de la glace ou des pièces, ce chemin n’est pas sa solution : envoie-la en dessin texte.',
  restored:
    'Le chat supprime les espaces au début d’un message, alors j’ai remis la première ligne à sa place.',
  needsFence:
    'Le chat supprime les espaces au début d’un message, alors je ne sais pas où va la première ligne. ' +
    'Mets une ligne de trois accents graves au-dessus du labyrinthe et une autre en dessous.',
  brokenJsonAt: (spot) =>
    `Ce JSON est abîmé ou tronqué à ${inText(spot)}. Corrige-le à cet endroit, ou enregistre-le à nouveau.`,
};
