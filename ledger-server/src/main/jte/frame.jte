@import dev.sillok.format.html.Parts
@import dev.sillok.ledger.Words
@import gg.jte.Content
@param Visit visit
@param Address section
@param String title
@param Content body
!{var token = visit.token(); var assurance = visit.assurance();}
<button class="skip" data-skip>Skip to the content</button>
<header class="masthead">
  <b>Sillok</b>
  <nav class="tabs" aria-label="Main">
    @template.tab(Address.RUNS, section.equals(Address.RUNS), "Runs")
    @if(visit.maySubmit())@template.tab(Address.NEW, section.equals(Address.NEW), "New check")@endif
    @if(visit.mayAudit())@template.tab(Address.TRAIL, section.equals(Address.TRAIL), "Audit trail")@endif
  </nav>
  @if(visit.mayAudit())
    <p><a id="assurance" data-verifying="${String.valueOf(assurance.state().running())}" href="${Address.VERIFICATION.href()}">${Parts.badge(assurance.kind(), assurance.label())}</a></p>
  @endif
  <p><span><bdi>${token.actor()}</bdi> <small class="roles">(${Words.join(token.roles())})</small></span> <button class="plain" data-sign-out>Sign out</button></p>
</header>
<main data-title="${title}">
${body}
</main>
