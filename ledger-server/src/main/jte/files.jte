@param String name
@param String label
@param String hint
@param boolean many = false
<div class="drop">
  <label class="field">${label}<input type="file" name="${name}" multiple="${many}"><small>${hint}</small></label>
  <ul class="files"></ul>
</div>
