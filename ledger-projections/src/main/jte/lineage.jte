@import dev.sillok.ledger.Words
@import java.util.List
@param List<Lineage.Node> nodes
@param boolean open = false
!{var drawing = new Drawing(nodes);}
<svg class="lineage" width="${drawing.width()}" height="${drawing.height}" viewBox="0 0 ${drawing.width()} ${drawing.height}" role="img" aria-label="The lineage of the sources, which the list that follows gives in words">
@for(var arrow : drawing.arrows)
<g class="${arrow.classes()}"><path d="${arrow.line()}"></path><path class="tip" d="${arrow.head()}"></path><text x="${arrow.labelX()}" y="${arrow.labelY()}" text-anchor="${arrow.anchor()}">${arrow.label()}</text></g>
@endfor
@for(var box : drawing.boxes)
!{int x = drawing.left + 10; boolean alone = box.figure().isEmpty() && box.note().isEmpty();}
<g class="node ${Words.of(box.node().role)}"><title>${box.node().name}</title>
<rect x="${drawing.left}" y="${box.y()}" width="${box.width()}" height="${box.height()}" rx="6"></rect>
<text class="name" x="${x}" y="${box.middle() + (alone ? 4 : -3)}">${box.name()}</text>
<text x="${x}" y="${box.middle() + 13}"><tspan>${box.figure()}</tspan>${box.note()}</text>
</g>
@endfor
</svg>
<details open="${open}">
<summary>The trail in words@if(nodes.size() > Drawing.MOST), with ${nodes.size() - Drawing.MOST} more that are not drawn@endif</summary>
<ol class="trail">
@for(var node : nodes)
<li>@template.link(node.name, node.url) <small>${node.particulars}</small>
@if(node.quote != null)<q>${node.quote}</q>@endif
<p>${String.join("; ", node.inWords())}</p>
</li>
@endfor
</ol>
</details>
