@import dev.sillok.format.wording.Section
@import java.util.List
@param List<Section> sections
@for(var section : sections)
  @if(!section.entries().isEmpty())
    <h3>${section.title()}</h3>
    @template.entries(section.entries())
  @endif
@endfor
