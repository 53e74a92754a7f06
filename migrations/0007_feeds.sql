CREATE TABLE `feed_pages` (
	`feed_id` text NOT NULL,
	`number` integer NOT NULL,
	`content` text NOT NULL,
	PRIMARY KEY(`feed_id`, `number`),
	FOREIGN KEY (`feed_id`) REFERENCES `feeds`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE TABLE `feed_runs` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`feed_id` text NOT NULL,
	`status` text NOT NULL,
	`due_at` text,
	`step` integer NOT NULL,
	`attempts` integer NOT NULL,
	`validators` text,
	`report` text NOT NULL,
	`created_at` text NOT NULL,
	`finished_at` text,
	FOREIGN KEY (`feed_id`) REFERENCES `feeds`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `feed_runs_id_unique` ON `feed_runs` (`id`);--> statement-breakpoint
CREATE INDEX `feed_runs_by_feed` ON `feed_runs` (`feed_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `feed_runs_one_under_way` ON `feed_runs` (`feed_id`) WHERE due_at is not null;--> statement-breakpoint
CREATE TABLE `feeds` (
	`seq` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`seller_id` text NOT NULL,
	`key_line` text NOT NULL,
	`origin` text NOT NULL,
	`sealed_url` text NOT NULL,
	`every_hours` integer NOT NULL,
	`options` text NOT NULL,
	`validators` text,
	`synced_at` text,
	`next_run_at` text NOT NULL,
	`version` integer NOT NULL,
	`created_at` text NOT NULL,
	FOREIGN KEY (`seller_id`) REFERENCES `participants`(`id`) ON UPDATE no action ON DELETE no action
);
--> statement-breakpoint
CREATE UNIQUE INDEX `feeds_id_unique` ON `feeds` (`id`);--> statement-breakpoint
CREATE INDEX `feeds_by_seller` ON `feeds` (`seller_id`);--> statement-breakpoint
CREATE INDEX `feeds_by_next_run` ON `feeds` (`next_run_at`);--> statement-breakpoint
ALTER TABLE `api_keys` ADD `carried_from` text;--> statement-breakpoint
ALTER TABLE `offers` ADD `feed_id` text;