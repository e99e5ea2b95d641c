import { resolve } from '$app/paths';
import Gamepad from '@lucide/svelte/icons/gamepad-2';
import PaintBucket from '@lucide/svelte/icons/paint-bucket';
import Rocket from '@lucide/svelte/icons/rocket';
import ScanSearch from '@lucide/svelte/icons/scan-search';
import Table from '@lucide/svelte/icons/table-2';
import Telescope from '@lucide/svelte/icons/telescope';
import type { Component } from 'svelte';
import { TOOL_NAMES, type ToolName } from '../storage/database';

export type { ToolName };

interface Tool {
  /** Below the root of the site. */
  path: string;
  label: string;
  title: string;
  icon: Component;
  /** The `format` keys of its documents and saves. */
  formats: RegExp;
}

export const TOOLS: Record<ToolName, Tool> = {
  search: { path: '', label: 'Search', title: 'Search', icon: ScanSearch, formats: /^lifesmith-(search|unit)/ },
  ships: { path: 'ships/', label: 'Ships', title: 'Spaceship extender', icon: Rocket, formats: /^lifesmith-ship/ },
  survey: { path: 'survey/', label: 'Survey', title: 'Survey', icon: Table, formats: /^lifesmith-survey/ },
  fill: { path: 'fill/', label: 'Fill', title: 'Still-life filler', icon: PaintBucket, formats: /^lifesmith-fill/ },
  view: { path: 'view/', label: 'View', title: 'Viewer', icon: Telescope, formats: /^lifesmith-(view|pattern)/ },
  arcade: {
    path: 'arcade/',
    label: 'Arcade',
    title: 'Arcade',
    icon: Gamepad,
    formats: /^lifesmith-(arcade|game|level)/,
  },
};

/** The whole address of a tool's route, wherever the site is hosted. */
export function addressOf(tool: ToolName): string {
  return new URL(resolve('/') + TOOLS[tool].path, location.href).href;
}

export function toolOfFormat(format: string | undefined): ToolName | undefined {
  return TOOL_NAMES.find((tool) => TOOLS[tool].formats.test(format ?? ''));
}
