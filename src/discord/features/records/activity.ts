// A server's last weeks, as `/stats server:true` shows them.

import { loadActivity } from '../../../play/records/activity.js';
import { type Handled, publicText, type Request, withWorkerPlace } from '../../receive/request.js';
import { upload } from '../../send/payload.js';

export async function showActivity(request: Request): Handled {
  const { play, actor, respond, worker } = request;
  const scene = await loadActivity(play, actor);
  const text = await publicText(request);
  return withWorkerPlace(request, async () =>
    respond.publicly({
      content: text.activity.heading(scene.days.length / 7),
      file: upload('activity', await worker.run('activity', scene, text)),
    }),
  );
}
