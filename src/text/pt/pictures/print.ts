import type { Catalogue } from '../../catalogue.js';
import { aMaze, at, counted } from '../format.js';

export const print: Catalogue['print'] = {
  rules: {
    classic: 'Encontre o caminho do início (S) até a saída (G), sem atravessar nenhuma parede.',
    ice:
      'Vá de S até G pelo gelo. A cada jogada, ' +
      'você desliza em linha reta até bater em uma parede ou chegar ao G.',
    keys:
      'Vá de S até G. Para passar por uma porta, pegue antes a chave do mesmo formato. ' +
      'Você pode voltar por onde veio.',
    minotaur:
      'Vá de S até G. Ande uma casa ou espere. Depois, o Minotauro dá dois passos na sua direção: ' +
      'para os lados se puder, senão para cima ou para baixo. As paredes o seguram. Se ele alcançar você, ' +
      'mesmo no G, comece de novo. Jogue com duas moedas.',
    twins:
      'Ponha uma moeda em cada S. Cada jogada move as duas uma casa na mesma direção, ' +
      'mas uma parede segura a que estiver diante dela, e elas nunca dividem uma casa. ' +
      'Leve as duas aos dois G ao mesmo tempo.',
    crates:
      'Vá de S até G. Ao andar contra uma caixa, você a empurra uma casa, ' +
      'a menos que atrás dela haja uma parede, outra caixa ou o G. ' +
      'Só dá para pisar em um buraco preto depois que uma caixa o tapar. Jogue com moedas.',
  },
  name: 'Nome',
  answer: 'Solução',
  moves: (count) => `${counted(count, 'jogada')}.`,
  waitKey: 'W significa esperar.',

  book: {
    title: 'Labirintos',
    contents: (count) => `${counted(count, 'labirinto')} para resolver, de S até G`,
    guide: (page) => `Quanto mais estrelas, mais difícil. As soluções começam na página ${page}.`,
    answers: 'Soluções',
  },

  described: {
    maze: (maze, start) => `É ${aMaze(maze)}. O início, S, fica na ${at(start)}.`,
    route: (count) => `Uma linha pontilhada mostra uma rota de ${counted(count, 'passo')}.`,
    moves: (list) => `As jogadas são: ${list}.`,
  },
};
