@import dev.sillok.format.html.Parts
@import dev.sillok.ledger.Words
@param Visit visit
!{var assurance = visit.assurance(); var state = assurance.state(); var result = state.result();}
@template.frame(visit, Address.VERIFICATION, "Verification", body = @`
  <div class="result">
    <h1 tabindex="-1">Verification</h1>
    <div id="outcome">
      <div class="notice ${assurance.kind()}">
        <h2>${Parts.badge(assurance.kind(), assurance.label())}</h2>
        @if(result == null)
          <p>No pass has ended since this server started. The ledger has ${Words.count(state.entries(), "entry")}.</p>
        @else
          <p>
            The last pass, at @template.time(state.verifiedAt()), @if(result.entries() > 0)read ${Words.count(result.entries(), "entry")} and @endif found
            ${result.ok() ? "no fault" : Words.count(result.problems().size(), "fault")}.
            @if(state.entries() != result.entries())The ledger now has ${state.entries()}.@endif
          </p>
          <ul class="notes">
            @for(var problem : result.problems())<li>${problem}</li>@endfor
            @for(var notice : result.notices())<li>${notice}</li>@endfor
            @if(result.redacted() + result.withheld() > 0)<li>Pieces of content: ${result.redacted()} redacted, ${result.withheld()} withheld.</li>@endif
            <li>Completeness is ${result.completeness()}.</li>
          </ul>
        @endif
      </div>
      @if(result != null && result.key() != null)
        <dl class="facts"><div><dt>The key that signs its checkpoints</dt><dd><code>${result.key()}</code></dd></div></dl>
      @endif
    </div>
    @if(visit.mayVerify())
      <form data-verify><p class="problem" role="alert"></p><button class="primary" id="verify">Verify again</button></form>
    @endif
    <section class="stack">
      <h2>If you distrust the operator</h2>
      <p class="legend">
        A pass checks each entry's hash, its signature and its signer's role. But the server makes it, and you take the server's word.
        Keep a checkpoint out of the operator's reach, and verify an export against it later: any edit, cut or rewrite then fails.
      </p>
      <pre>sillok verify BUNDLE --checkpoint kept.checkpoint</pre>
      <p><button data-download="api/checkpoint?format=text" data-name="kept.checkpoint">Download a checkpoint</button></p>
    </section>
  </div>
`)
