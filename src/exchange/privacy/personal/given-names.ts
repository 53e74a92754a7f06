import femaleDe from "human-names/data/female-human-names-de.json" with { type: "json" };
import femaleEn from "human-names/data/female-human-names-en.json" with { type: "json" };
import femaleEs from "human-names/data/female-human-names-es.json" with { type: "json" };
import femaleFr from "human-names/data/female-human-names-fr.json" with { type: "json" };
import femaleIt from "human-names/data/female-human-names-it.json" with { type: "json" };
import femaleNl from "human-names/data/female-human-names-nl.json" with { type: "json" };
import maleDe from "human-names/data/male-human-names-de.json" with { type: "json" };
import maleEn from "human-names/data/male-human-names-en.json" with { type: "json" };
import maleEs from "human-names/data/male-human-names-es.json" with { type: "json" };
import maleFr from "human-names/data/male-human-names-fr.json" with { type: "json" };
import maleIt from "human-names/data/male-human-names-it.json" with { type: "json" };
import maleNl from "human-names/data/male-human-names-nl.json" with { type: "json" };
import { list } from "../../../core/text/list.ts";

/** The library has today's Western names. These are an older generation's, and the rest of the world's. */
const MORE = `barbara betty beverly bill bob brenda carol carolyn cheryl chuck cindy debbie deborah debra denise diane
  dolores don donna doris dorothy doug earl ed edna ethel eugene fred gail gary gerald gladys glenn gloria greg harold
  herbert howard irene janet janice jeff jerry jill jim joan joanne joe joyce judith judy kathy keith ken kenneth larry
  leonard linda lois lori lorraine marge marilyn marjorie marsha maureen melvin mike mildred nancy nigel norma norman
  pam pamela pat patricia peggy pete phil phyllis ralph randy ron ronald roy sandra sharon sheila shirley steve sue susan
  tammy ted terry thelma tina todd tracy trevor walter wanda wayne wendy
  anders anette arne astrid birgit bjorn bo einar freja gudrun gunnar hanne henrik ingrid jens karin kari knut lars leif
  magnus mette mikkel nils ola ole olof per pernille ragnar rasmus sigrid siri solveig soren stig sven tor torben ulla
  aino antti eero heikki jari juha jukka kaisa matti mikko minna paivi pekka sanna satu tiina timo tuomas ville
  brigitte dieter gerhard gisela gunter hans heike heinz helga helmut horst jurgen klaus manfred monika petra renate
  sabine stefan ursula uwe werner wolfgang
  agnieszka andrzej dorota ewa grzegorz jacek jakub jerzy katarzyna krzysztof lukasz maciej magdalena malgorzata marcin
  marek michal pawel piotr tomasz wojciech zofia frantisek hana jana jiri josef karel lenka milan ondrej pavel petr
  tomas vaclav zdenek zuzana agnes attila balazs erzsebet eszter ferenc gabor istvan janos katalin laszlo tamas zoltan
  aleksandr alexei anastasia andrei boris dmitri dmitry ekaterina galina igor irina ivan ludmila maxim mikhail natalia
  nikolai oksana oleg olga sergei sergey svetlana tatiana vladimir yulia yuri dragan goran ivana jelena marija marko
  milica nikola zoran ioana mihai dimitris eleni giorgos kostas nikos yannis
  ana beatriz carlos consuelo dolores eduardo fernanda fernando francisco guadalupe gustavo javier joao jorge jose juan
  juliana luis luiz manuel marcelo miguel paulo pedro pilar rafael ricardo roberto rodrigo sergio thiago
  abdul abdullah ahmad ahmed aisha ali amal amina amir fatima farah hamid hassan hussein ibrahim karim khalid laila
  mahmoud mariam mohamed mohammad mohammed muhammad mustafa nour omar rania reza saeed salma samir tariq yasmin youssef
  yusuf zainab ayse burak elif emre fatma mehmet murat zeynep avi moshe noa yael yossi
  aarav abhishek aditya ajay amit ananya anil anjali arjun arun ashok deepa deepak divya ganesh gaurav kavita kiran
  lakshmi manoj meera neha nikhil pooja pradeep prakash priya rahul raj rajesh rakesh ramesh ravi rohan rohit sachin
  sandeep sanjay shreya sneha sunil sunita suresh vijay vikram vivek
  akira aiko daisuke haruka haruto hiroshi kaori kazuo keiko kenji naoki sakura satoshi takashi takeshi taro yoko yuki
  yumi chen fang hao hui jian jie jing jun lei li ling liu mei ming wang wei xiao xin yan yang ying yu zhang hyun jae ji
  jin jiwoo kim min minho seo soo sung anh duc hoa huong lan linh minh nguyen thanh thi tran trang tuan agus budi dewi
  putri siti somchai abena ade adebayo amara ayo chidi chinedu chioma emeka femi kofi kwame lerato mamadou ngozi sipho
  thabo tunde wanjiru aoife ciara eoin niamh padraig siobhan`;

export const GIVEN_NAMES = [
  ...[femaleDe, femaleEn, femaleEs, femaleFr, femaleIt, femaleNl],
  ...[maleDe, maleEn, maleEs, maleFr, maleIt, maleNl],
  list(MORE),
].flat();
