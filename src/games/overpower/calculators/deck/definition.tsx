import { lazy } from '../../deck/lazy.ts';
import { MoreOnDemand } from '../../deck/MoreOnDemand.tsx';
import { deckView } from '../../deck/view.tsx';
import { Form } from './Form.tsx';

export const definition = deckView('deck', Form, (props) => (
  <>
    {lazy.logic && <lazy.logic.OtherFormat {...props} />}
    <MoreOnDemand label="What will I draw?" from={() => import('../../draw/DrawPanel.tsx')}>
      {({ DrawPanel }) => <DrawPanel {...props} />}
    </MoreOnDemand>
  </>
));
