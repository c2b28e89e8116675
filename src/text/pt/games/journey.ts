import type { Catalogue } from '../../catalogue.js';

export const journey: Catalogue['journey'] = {
  beginButton: 'Começar a jornada',
  invitation: '🧭 A jornada ensina todos os modos, um pequeno enigma de cada vez.',
  end: '🧭 Esse foi o último enigma da jornada. Daqui em diante, cada um é inédito e vale pontos.',
  endOfMode:
    '🧭 Esse foi o último enigma da jornada neste modo. Os próximos valem pontos, e `/puzzle` tem todos os modos.',
  ideas: {
    fork: 'Uma seta leva você até o próximo cruzamento, onde você escolhe o caminho para a bandeira.',
    away: 'Às vezes o caminho para a saída começa se afastando dela.',
    slide: 'No gelo você desliza até bater em uma parede ou passar pela saída.',
    stop: 'Use as paredes internas para parar onde você quer virar.',
    corners: 'Fique longe dos cantos, ou você vai rodar pela borda para sempre.',
    key: 'Pegue a chave, e a porta dela se abre.',
    shapes: 'Só vale a pena buscar a chave com o formato da porta.',
    chain: 'Uma chave leva à outra, então comece pela que não está atrás de uma porta.',
    shield:
      'O Minotauro dá dois passos para cada um dos seus, mas nunca contorna uma parede, então deixe sempre uma entre vocês.',
    lure: 'Afaste-se primeiro da saída para atraí-lo para trás de uma parede.',
    wait: 'Espere com ⏳ e deixe que ele caia sozinho na armadilha.',
    together: 'Uma seta move os dois robôs, que precisam ficar nas duas bandeiras ao mesmo tempo.',
    press: 'Encoste um robô na parede, e o outro o alcança.',
    hook: 'Para afastá-los, prenda um atrás de uma parede interna enquanto o outro segue.',
    push: 'Empurre a caixa no buraco, e você pode atravessar.',
    walkRound: 'Dê a volta na caixa para empurrá-la em outra direção.',
    noPulling:
      'Não dá para puxar, então uma caixa que encosta na parede externa nunca mais se afasta dela.',
    farSide: 'Se uma parede segura você uma casa antes, dê a volta e bata nela pelo outro lado.',
    backwards: 'Planeje de trás para a frente, a partir da única parada que leva à saída.',
    spiral:
      'Para chegar ao centro, deixe as paredes levarem você para dentro, um anel de cada vez.',
    keep: 'A chave fica com você, então abre todas as portas do mesmo formato.',
    backWay:
      'Quando duas chaves trancam uma à outra, procure um caminho pelos fundos até uma delas.',
    sideways: 'Ele sempre vai primeiro para o lado, mesmo que entre em um beco.',
    tooSoon: 'Ele também pega você na saída, então só vá até ela quando ele estiver bem preso.',
    secondTrap: 'Deixe-o sair de uma armadilha para levá-lo a outra melhor.',
    stepOff: 'Um robô que já está em uma bandeira talvez precise sair dela por um tempo.',
    overtake: 'Se as bandeiras formam a diagonal oposta, segure um robô até o outro ultrapassá-lo.',
    again: 'Se uma parede não os afasta o bastante de primeira, volte e use-a de novo.',
    spare: 'Guarde sua caixa para o buraco que está mesmo no seu caminho.',
    wrongWay: 'Empurre a caixa primeiro para o lado errado, para conseguir ficar atrás dela.',
    bridge: 'Um buraco tapado vira chão, então a próxima caixa pode passar por ele.',
  },
};
