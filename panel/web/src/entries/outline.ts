// A course's outline: filtering, folding, the row menu, and moving by pointer and by keyboard.
// Everything that changes the course goes through the same routes as the page's plain forms.
import { watchAdding } from "../outline/adding";
import { watchDragging } from "../outline/dragging";
import { watchKeyboard } from "../outline/keyboard";
import { watchMenu } from "../outline/menu";
import { outline } from "../outline/rows";
import { catchUp } from "../outline/server";
import { watchToast } from "../outline/toast";
import { watchView } from "../outline/view";

outline.classList.add("scripted");
watchView();
watchAdding();
watchMenu();
watchDragging();
watchKeyboard();
watchToast();
// People come back to this window from asking their agent for something.
addEventListener("focus", catchUp);
