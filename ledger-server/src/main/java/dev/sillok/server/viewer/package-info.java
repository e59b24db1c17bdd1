/**
 * The web viewer. Its shell and assets are open and hold no ledger data. Each screen is a fragment under
 * {@code /api/view/}, rendered from the templates in {@code src/main/jte} around the HTML report's own components.
 */
@NullMarked
package dev.sillok.server.viewer;

import org.jspecify.annotations.NullMarked;
