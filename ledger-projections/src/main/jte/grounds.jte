@import dev.sillok.format.wording.Doubted
@import dev.sillok.format.wording.Phrases
@param ClaimView claim
@param Page page
!{var result = claim.result();}
<p class="wording" dir="auto">@template.marked(Doubted.pieces(result))</p>
@if(Phrases.written(result).isPresent())<p class="legend" dir="auto">${Phrases.written(result).get()}</p>@endif
@for(var quote : result.quotes())
@template.quote(quote, claim, page)
@endfor
@if(result.nearest() != null)
@template.quote(result.nearest(), claim, page)
@endif
!{var notes = claim.notes(page.sources);}
@if(!notes.isEmpty())
<ul class="notes">@for(var note : notes)<li>${page.host.worded(note)}</li>@endfor</ul>
@endif
