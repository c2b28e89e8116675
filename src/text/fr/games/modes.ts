import { gapMade } from '../../../maze/modes/twins.js';
import type { Catalogue } from '../../catalogue.js';
import { at, counted, TOWARDS } from '../format.js';

const KEY_SHAPES = ['ronde', 'en étoile', 'carrée'];
const theKey = (key: number): string => `la clé ${KEY_SHAPES[key]}`;
const door = (key: number): string => `porte à serrure ${KEY_SHAPES[key]}`;

export const modes: Catalogue['modes'] = {
  classic: {
    name: 'Classique',
    choice: 'Classique : trouve la sortie',
    title: 'Trouve la sortie',
    aMaze: 'un labyrinthe classique',
    map: 'Chaque entrée décrit un carrefour, ou ta position.',
    pieces: {},
  },
  ice: {
    name: 'Glace',
    choice: 'Glace : tu glisses jusqu’à ce qu’un mur t’arrête',
    title: 'Glisse vers la sortie',
    aMaze: 'un labyrinthe de glace',
    rule: 'Tu glisses jusqu’à ce qu’un mur t’arrête. Vise la sortie.',
    racers: 'Le sol est gelé.',
    map: 'Chaque entrée décrit une case où tu peux t’arrêter, et les glissades qui en partent.',
    floor: 'Le sol est gelé.',
    slid: (direction, cells) => `Tu as glissé de ${counted(cells, 'case')} ${TOWARDS[direction]}.`,
    idea: ([stop]) => `Trouve comment t’arrêter ${at(stop.to)}.`,
    pieces: {},
  },
  keys: {
    name: 'Clés',
    choice: 'Clés : chaque porte ne s’ouvre qu’avec sa clé',
    title: 'Ouvre-toi la voie',
    aMaze: 'un labyrinthe à clés',
    rule: 'Chaque porte ne s’ouvre qu’avec la clé de même forme. Va chercher celles qu’il te faut.',
    racers: 'Chaque pilote va chercher ses propres clés.',
    map: 'Chaque entrée décrit un carrefour, une clé, une porte fermée, ou ta position.',
    keyRing: 'Tes clés',
    blocked: (made, move) =>
      `🔒 Le coup ${made + 1} (${move}) bute sur une porte dont tu n’as pas la clé : tu t’arrêtes là.`,
    idea: ([key]) => `Va maintenant chercher ${theKey(key.index)}, ${at(key.to)}.`,
    pieces: {
      key: {
        taken: (key) => `🔑 Tu as ramassé ${theKey(key)}.`,
        at: (key, place) => `La clé ${KEY_SHAPES[key]} est ${at(place)}.`,
        gone: (key) => `Tu as ${theKey(key)}.`,
        to: (key) => theKey(key),
        from: (key) => theKey(key),
      },
      door: {
        bars: (key) => `🔒 Cette porte demande ${theKey(key)}.`,
        at: (key, place) => `Une ${door(key)} est fermée ${at(place)}.`,
        to: (key) => `une ${door(key)}, fermée`,
        from: (key) => `la ${door(key)}`,
      },
    },
  },
  minotaur: {
    name: 'Minotaure',
    choice: 'Minotaure : il fait deux pas quand tu en fais un',
    title: 'Échappe au Minotaure',
    aMaze: 'un labyrinthe avec Minotaure',
    rule: 'Après chacun de tes coups, il fait deux pas vers toi, à l’horizontale d’abord. Coince-le derrière les murs.',
    racers: 'Chaque pilote a son propre Minotaure.',
    map:
      'Chaque entrée décrit une ligne et ses murs intérieurs. À chaque pas, le Minotaure va ' +
      'vers toi à l’horizontale s’il le peut, sinon à la verticale, sinon il reste sur place.',
    caught: 'Il te tient.',
    idea: ([trap, lure]) =>
      `Coince-le ${at(trap.to)}. Il doit y arriver quand tu arrives ${at(lure.to)}.`,
    pieces: {
      minotaur: {
        at: (_, place, steps) =>
          steps.length > 0
            ? `Le Minotaure est allé ${steps.map((step) => TOWARDS[step]).join(', puis ')}, jusqu’${at(place)}.`
            : `Le Minotaure se trouve ${at(place)}.`,
      },
    },
  },
  twins: {
    name: 'Jumeaux',
    choice: 'Jumeaux : une flèche déplace deux robots',
    title: 'Les deux aux drapeaux',
    aMaze: 'un labyrinthe de jumeaux',
    rule: 'Une flèche déplace les deux robots, mais un mur peut en retenir un. Place-les en même temps sur les deux drapeaux.',
    racers: 'Chaque pilote a son propre jumeau.',
    map:
      'Chaque entrée décrit une ligne et ses murs intérieurs. ' +
      'Un mur n’arrête que le robot qui lui fait face, et les deux ne sont jamais sur la même case.',
    watching: (name) => `Direct : ${name} et son jumeau`,
    blocked: (made, move) =>
      `🧱 Au coup ${made + 1} (${move}), un mur a arrêté ton jumeau, qui t’a barré le passage : le trajet s’arrête là.`,
    hitWall: (made, move) =>
      `🧱 Au coup ${made + 1} (${move}), aucun robot n’a pu bouger : le trajet s’arrête là.`,
    goals: (places) =>
      `Il te faut les deux drapeaux en même temps : ${places.map(at).join(' ; ')}.`,
    idea(aims) {
      const [held, free] = aims;
      const { isAcross, size } = gapMade(aims);
      const line = isAcross ? 'colonne' : 'ligne';
      const gap =
        size === 0
          ? `Mets les robots sur la même ${line}`
          : `Mets les robots à ${counted(size, line)} d’écart`;
      return held.kind === 'player'
        ? `${gap} : laisse un mur te retenir ${at(held.to)} jusqu’à ce que ton jumeau arrive ${at(free.to)}.`
        : `${gap} : laisse un mur retenir ton jumeau ${at(held.to)} jusqu’à ce que tu arrives ${at(free.to)}.`;
    },
    pieces: {
      twin: {
        at: (_, place) => `Ton jumeau se trouve ${at(place)}.`,
        along: (_, place, isHeld) =>
          isHeld ? `Ton jumeau reste ${at(place)}.` : `Ton jumeau va ${at(place)}.`,
      },
    },
  },
  crates: {
    name: 'Caisses',
    choice: 'Caisses : pousse-les dans les trous pour passer',
    title: 'Bouche les trous et sors',
    aMaze: 'un labyrinthe avec caisses',
    rule:
      'Pousse des caisses dans les trous pour te frayer un chemin vers la sortie. ' +
      'Tu ne peux ni les tirer, ni les pousser sur la sortie.',
    racers: 'Chaque pilote a ses propres caisses.',
    map:
      'Chaque entrée décrit une ligne et ses murs intérieurs. Avancer contre une ' +
      'caisse la pousse d’une case, sauf s’il y a derrière un mur, une caisse ou une sortie. ' +
      'Un trou est infranchissable tant qu’une caisse ne l’a pas bouché.',
    watching: (name) => `Direct : les caisses de ${name}`,
    blocked: (made, move) =>
      `📦 Le coup ${made + 1} (${move}) bute sur un trou ou sur une caisse bloquée : tu t’arrêtes là.`,
    idea: ([crate]) => `Amène la caisse qui est ${at(crate.from)} jusqu’${at(crate.to)}.`,
    pieces: {
      crate: {
        at: (_, place) => `Une caisse se trouve ${at(place)}.`,
        along: (_, place) => `Cela pousse une caisse ${at(place)}.`,
      },
      pit: {
        at: (pit, place) => `Le trou ${pit + 1} est ouvert ${at(place)}.`,
        gone: (pit) => `Le trou ${pit + 1} est bouché.`,
      },
    },
  },
};
