import { gapMade } from '../../../maze/modes/twins.js';
import type { Catalogue } from '../../catalogue.js';
import { at, counted, TOWARDS } from '../format.js';

const KEY_SHAPES = ['redonda', 'de estrela', 'quadrada'];
export const modes: Catalogue['modes'] = {
  classic: {
    name: 'Clássico',
    choice: 'Clássico: ache o caminho até a saída',
    title: 'Ache a saída',
    aMaze: 'um labirinto clássico',
    map: 'Cada item é um cruzamento ou o lugar onde você está.',
    pieces: {},
  },
  ice: {
    name: 'Gelo',
    choice: 'Gelo: você desliza até bater em uma parede',
    title: 'Deslize até a saída',
    aMaze: 'um labirinto de gelo',
    rule: 'Você desliza até bater em uma parede. Deslize até a saída.',
    racers: 'O chão é de gelo.',
    map: 'Cada item é um lugar onde dá para parar, e diz para onde se desliza dali.',
    floor: 'O chão é de gelo.',
    slid: (direction, cells) => `Você deslizou ${counted(cells, 'casa')} ${TOWARDS[direction]}.`,
    idea: ([stop]) => `Descubra como parar na ${at(stop.to)}.`,
    pieces: {},
  },
  keys: {
    name: 'Chaves',
    choice: 'Chaves: cada porta só abre com a chave certa',
    title: 'Destranque a saída',
    aMaze: 'um labirinto com chaves',
    rule: 'Cada porta só abre com a chave do mesmo formato. Pegue as chaves de que precisar.',
    racers: 'Cada participante busca as próprias chaves.',
    map: 'Cada item é um cruzamento, uma chave, uma porta trancada ou o lugar onde você está.',
    keyRing: 'Suas chaves',
    blocked: (made, move) =>
      `🔒 A jogada ${made + 1} (${move}) deu em uma porta e você não tem a chave, então parou ali.`,
    idea: ([key]) => `Pegue agora a chave ${KEY_SHAPES[key.index]}, na ${at(key.to)}.`,
    pieces: {
      key: {
        taken: (key) => `🔑 Você pegou a chave ${KEY_SHAPES[key]}.`,
        at: (key, place) => `A chave ${KEY_SHAPES[key]} está na ${at(place)}.`,
        gone: (key) => `Você tem a chave ${KEY_SHAPES[key]}.`,
        to: (key) => `a chave ${KEY_SHAPES[key]}`,
        from: (key) => `Da chave ${KEY_SHAPES[key]}`,
      },
      door: {
        bars: (key) => `🔒 Esta porta precisa da chave ${KEY_SHAPES[key]}.`,
        at: (key, place) => `Há uma porta ${KEY_SHAPES[key]} trancada na ${at(place)}.`,
        to: (key) => `uma porta ${KEY_SHAPES[key]} trancada`,
        from: (key) => `Da porta ${KEY_SHAPES[key]}`,
      },
    },
  },
  minotaur: {
    name: 'Minotauro',
    choice: 'Minotauro: ele dá dois passos para cada um seu',
    title: 'Fuja do Minotauro',
    aMaze: 'um labirinto com Minotauro',
    rule: 'A cada jogada sua, ele dá dois passos na sua direção, primeiro para os lados. Prenda-o atrás das paredes.',
    racers: 'Cada participante tem o próprio Minotauro.',
    map:
      'Cada item é uma linha, com suas paredes internas. A cada passo, ele vem na sua direção: ' +
      'para o lado, se puder; se não, para cima ou para baixo; se nem isso der, fica parado.',
    caught: 'Ele pegou você.',
    idea: ([trap, lure]) =>
      `Prenda-o na ${at(trap.to)}. Ele deve chegar lá quando você chegar à ${at(lure.to)}.`,
    pieces: {
      minotaur: {
        at: (_, place, steps) =>
          steps.length > 0
            ? `O Minotauro foi ${steps.map((step) => TOWARDS[step]).join(' e depois ')}, até a ${at(place)}.`
            : `O Minotauro está na ${at(place)}.`,
      },
    },
  },
  twins: {
    name: 'Gêmeos',
    choice: 'Gêmeos: uma seta move dois robôs',
    title: 'Os dois nas bandeiras',
    aMaze: 'um labirinto de gêmeos',
    rule: 'Uma seta move os dois robôs, mas uma parede pode segurar um deles. Ponha os dois nas bandeiras ao mesmo tempo.',
    racers: 'Cada participante tem o próprio gêmeo.',
    map:
      'Cada item é uma linha, com suas paredes internas. ' +
      'Uma parede só segura o robô que está diante dela, e os dois nunca ficam na mesma casa.',
    watching: (name) => `Ao vivo: ${name} e seu gêmeo`,
    blocked: (made, move) =>
      `🧱 Na jogada ${made + 1} (${move}), uma parede segurou seu gêmeo, e ele segurou você, então a rota parou ali.`,
    hitWall: (made, move) =>
      `🧱 Na jogada ${made + 1} (${move}), nenhum robô conseguiu andar, então a rota parou ali.`,
    goals: (places) =>
      `Você precisa das duas bandeiras ao mesmo tempo: ${places.map(at).join('; ')}.`,
    idea(aims) {
      const [held, free] = aims;
      const { isAcross, size } = gapMade(aims);
      const line = isAcross ? 'coluna' : 'linha';
      const gap =
        size === 0
          ? `Ponha os robôs na mesma ${line}`
          : `Deixe os robôs a ${counted(size, line)} de distância`;
      return held.kind === 'player'
        ? `${gap}: faça uma parede segurar você na ${at(held.to)} até seu gêmeo chegar à ${at(free.to)}.`
        : `${gap}: faça uma parede segurar seu gêmeo na ${at(held.to)} até você chegar à ${at(free.to)}.`;
    },
    pieces: {
      twin: {
        at: (_, place) => `Seu gêmeo está na ${at(place)}.`,
        along: (_, place, isHeld) =>
          isHeld ? `Seu gêmeo fica na ${at(place)}.` : `Seu gêmeo vai para a ${at(place)}.`,
      },
    },
  },
  crates: {
    name: 'Caixas',
    choice: 'Caixas: empurre-as nos buracos para abrir caminho',
    title: 'Tape os buracos e saia',
    aMaze: 'um labirinto com caixas',
    rule: 'Empurre caixas nos buracos para abrir caminho até a saída. Não dá para puxá-las nem colocá-las sobre a saída.',
    racers: 'Cada participante tem as próprias caixas.',
    map:
      'Cada item é uma linha, com suas paredes internas. Andar contra uma caixa a empurra uma casa, a menos que ' +
      'atrás haja uma parede, outra caixa ou uma saída. Você só pisa em um buraco depois que uma caixa o tapa.',
    watching: (name) => `Ao vivo: as caixas de ${name}`,
    blocked: (made, move) =>
      `📦 A jogada ${made + 1} (${move}) deu em um buraco aberto ou em uma caixa travada, então você parou ali.`,
    idea: ([crate]) => `Leve a caixa da ${at(crate.from)} até a ${at(crate.to)}.`,
    pieces: {
      crate: {
        at: (_, place) => `Há uma caixa na ${at(place)}.`,
        along: (_, place) => `Isso empurra uma caixa para a ${at(place)}.`,
      },
      pit: {
        at: (pit, place) => `O buraco ${pit + 1} está aberto na ${at(place)}.`,
        gone: (pit) => `O buraco ${pit + 1} está tapado.`,
      },
    },
  },
};
