import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/blocks.css';
import './styles/shell.css';
import { render } from 'preact';
import { Workbench } from './shell/workbench.tsx';

render(<Workbench />, document.body);
