/// <reference types="vite/client" />
import { render } from 'preact';
import { App } from './App';
import './styles/theme.css';
import './styles/controls.css';
import './styles/page.css';
import './styles/plot.css';
import './styles/overlays.css';
import './styles/inside.css';
import './styles/explore.css';
import './styles/source.css';
import './styles/results.css';
import './styles/compare.css';

render(<App />, document.body.appendChild(document.createElement('div')));
