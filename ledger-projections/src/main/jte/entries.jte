@import dev.sillok.format.wording.Section
@import java.util.List
@param List<Section.Entry> entries
@if(!entries.isEmpty())
<ul class="notes">
@for(var entry : entries)
<li>${entry.head()}@template.entries(entry.under())</li>
@endfor
</ul>
@endif
