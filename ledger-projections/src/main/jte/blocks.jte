@import java.util.List
@param List<Prose.Block> blocks
@for(var block : blocks)
!{var kind = block.kind();}
@if(kind == Prose.Kind.PARAGRAPH)
<p dir="auto">@template.words(block.words(), true)</p>
@elseif(kind == Prose.Kind.HEADING && block.number() == 1)
<h3 dir="auto">@template.words(block.words(), false)</h3>
@elseif(kind == Prose.Kind.HEADING && block.number() == 2)
<h4 dir="auto">@template.words(block.words(), false)</h4>
@elseif(kind == Prose.Kind.HEADING)
<h5 dir="auto">@template.words(block.words(), false)</h5>
@elseif(kind == Prose.Kind.CODE)
<pre>@template.words(block.words(), true)</pre>
@elseif(kind == Prose.Kind.QUOTE)
<blockquote>@template.blocks(block.children())</blockquote>
@elseif(kind == Prose.Kind.BULLETS)
<ul>@template.blocks(block.children())</ul>
@elseif(kind == Prose.Kind.NUMBERS)
<ol start="${block.number()}">@template.blocks(block.children())</ol>
@elseif(kind == Prose.Kind.ITEM)
<li>@template.blocks(block.children())</li>
@elseif(kind == Prose.Kind.TABLE)
<div class="wide" role="group" aria-label="Table" tabindex="0"><table>@template.blocks(block.children())</table></div>
@elseif(kind == Prose.Kind.ROW)
<tr>@template.blocks(block.children())</tr>
@elseif(kind == Prose.Kind.HEAD_CELL)
<th scope="col">@template.words(block.words(), false)</th>
@elseif(kind == Prose.Kind.CELL)
<td>@template.words(block.words(), false)</td>
@elseif(kind == Prose.Kind.RULE)
<hr>
@endif
@endfor
