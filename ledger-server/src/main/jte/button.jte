@param Action action
@param String id
@param String label = null
@param String style = "plain"
<button class="${style}" id="${id}" data-action="${action.json()}">${label == null ? action.title() : label}…</button>
