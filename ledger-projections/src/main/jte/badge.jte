@param String kind
@param String label
<span class="badge ${kind}"><i class="sign" aria-hidden="true"></i>${label}</span>