@import dev.sillok.input.Inputs
@import dev.sillok.input.References
@import dev.sillok.ledger.Words
@import dev.sillok.report.output.Show
@import dev.sillok.run.Source
@import dev.sillok.server.runs.Usable
@import dev.sillok.snapshot.Pages
@import java.util.Set
@param Inputs read
!{var cited = References.in(read); var usable = read.sources().stream().filter(source -> source.unreadable() == null).map(Source::id).toList(); var inHand = Set.copyOf(usable);}
@for(var source : read.sources())
  @if(Usable.fault(source).isPresent())<p class="problem">${Usable.fault(source).get()}</p>@endif
@endfor
<h2>${Words.count(read.claims().size(), "claim")}, and ${Words.count(cited.size(), "reference")}</h2>
@if(cited.isEmpty() && !read.claims().isEmpty())<p class="legend">With no citation, each claim is checked against all the sources.</p>@endif
<%-- One list of sources, which the script copies into each choice. --%>
<template>@for(var id : usable)<option value="${id}">${id}</option>@endfor</template>
<ul class="references">
  @for(var reference : cited)
    !{var found = reference.sources().isEmpty() ? null : reference.sources().get(0);}
    <li class="${found == null ? "unlinked" : null}">
      <label>
        <span><bdi>${Show.cut(reference.label(), 200)}</bdi> <small>${Words.count(reference.claims(), "claim")}</small></span>
        <select data-link="${reference.label()}"><option value="">${found == null ? "Not linked: choose its source" : inHand.contains(found) ? Show.some(reference.sources(), 2) : Pages.isWeb(found) ? "To be fetched" : found}</option></select>
      </label>
    </li>
  @endfor
</ul>
